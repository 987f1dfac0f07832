import { memoryConverter } from "../fakes/memory-converter.ts";
import { counter, valueOf } from "./blocks.ts";

/** A red image of 8 by 8 pixels. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEklEQVR4nGM4w8CAFWEXHbQSACD0MwE+VY84AAAAAElFTkSuQmCC",
  "base64",
);

const disk = new Map();
const converter = memoryConverter((path) => disk.get(path), counter());

function file(name, content) {
  disk.set(name, content);
  return { name, path: name };
}

export const asSource = (content, name) => converter.call("convert.source", file(name, content));

/** Its images are kept for later exports, as storage would keep them. */
export async function asDocument(content, name = "a.md") {
  const result = await converter.call("convert.document", file(name, content));
  for (const { path, bytes } of result.value?.images ?? []) disk.set(path, bytes);
  return result;
}

export async function exported(extension, ...documents) {
  const request = { name: `Out.${extension}`, title: "Out", documents, workspace: "." };
  const { bytes, ...rest } = valueOf(await converter.call("convert.export", request));
  return { bytes: Buffer.from(bytes), ...rest };
}

export const read = async (content, name = "a.md") => valueOf(await asDocument(content, name)).blocks;

export const write = async (blocks) => (await exported("md", blocks)).bytes.toString();

export const asMarkdown = async (content, name = "a.md") => write(await read(content, name));
