import { readdir, readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import type { Sample } from "../../application/storage/library/ports.ts";
import type { Block } from "../../domain/manuscript/document/block.ts";

async function markdownFilesIn(folder: string) {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".md")).toSorted();
  return Promise.all(names.map(async (name) => ({ name, bytes: await readFile(join(folder, name)) })));
}

export async function readSample(
  experienceFolder: string,
  toBlocks: (markdown: string) => Promise<Block[]>,
): Promise<Sample> {
  const [essay] = await markdownFilesIn(join(experienceFolder, "sample", "documents"));
  return {
    essay: { title: parse(essay!.name).name, blocks: await toBlocks(essay!.bytes.toString()) },
    sources: await markdownFilesIn(join(experienceFolder, "sample", "sources")),
  };
}
