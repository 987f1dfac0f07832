import type { NewId } from "../../application/clock.ts";
import { MARKDOWN_EXTENSIONS } from "../../application/contracts/files.ts";
import type { Formats } from "../../application/storage/ports.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import { splitFileName } from "../../domain/source/file-name.ts";
import { blocksToMdast } from "./blocks-to-mdast.ts";
import { parseMarkdown, writeMarkdown } from "./markdown.ts";
import { mdastToBlocks } from "./mdast-to-blocks.ts";

function markdownText(name: string, bytes: Uint8Array): Result<string> {
  if (!MARKDOWN_EXTENSIONS.includes(splitFileName(name).extension)) {
    return refuse("unknown-format", `${name} is not a Markdown file. Scribe reads .md and .markdown files.`);
  }
  const notUtf8 = refuse(
    "not-utf-8",
    `${name} is not UTF-8 text. Open it in a text editor, choose Save As with the encoding UTF-8, and add it again.`,
  );
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (text.includes("\0")) return notUtf8;
    return text.trim() ? ok(text) : refuse("empty-file", `${name} is empty.`);
  } catch {
    return notUtf8;
  }
}

export const mdastFormats = (newId: NewId): Formats => ({
  async toBlocks(name, bytes) {
    const text = markdownText(name, bytes);
    return text.ok ? ok(mdastToBlocks(parseMarkdown(text.value), newId)) : text;
  },
  async toSource(name, bytes) {
    const text = markdownText(name, bytes);
    return text.ok ? ok(bytes) : text;
  },
  async fromBlocks(extension, blocks) {
    if (!MARKDOWN_EXTENSIONS.includes(extension)) {
      return refuse("unknown-format", "Scribe exports Markdown. End the file's name in .md or .markdown.");
    }
    return ok(new TextEncoder().encode(writeMarkdown(blocksToMdast(blocks))));
  },
});
