import { stat } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import type { GrepToolInput } from "@earendil-works/pi-coding-agent";
import type { Confinement } from "./confinement.ts";

const DEFAULT_MATCHES = 20;
const MAX_OUTPUT_CHARACTERS = 12_000;
const EXCERPT_RADIUS_CHARACTERS = 250;
const NOT_THE_DRAFT = "(The draft is not a file, and was not searched. search_sources searches it.)";
const FILE_TIME_LIMIT_MS = 2_000;

/** A source's line is a whole paragraph, so each match is shown with the words around it. */
function excerpt(line: string, at = 0): string {
  const from = Math.max(0, at - EXCERPT_RADIUS_CHARACTERS);
  const to = from + 2 * EXCERPT_RADIUS_CHARACTERS;
  return `${from > 0 ? "…" : ""}${line.slice(from, to).toWellFormed()}${to < line.length ? "…" : ""}`;
}

/** Run with a time limit, because a model's pattern can backtrack for ever. */
const searchLines = (lines: string[], pattern: RegExp) =>
  runInNewContext(
    "search()",
    { search: () => lines.map((line) => line.search(pattern)) },
    { timeout: FILE_TIME_LIMIT_MS },
  ) as number[];

/** Pi's own grep needs ripgrep, which it would download, and cannot be confined. */
export async function grep(
  confinement: Confinement,
  workspace: string,
  input: GrepToolInput,
  textOf: (path: string) => Promise<string>,
): Promise<string> {
  const { path = ".", glob = "*", context = 0, limit = DEFAULT_MATCHES } = input;
  const target = resolve(workspace, path);
  const isFolder = (await stat(await confinement.resolve(target))).isDirectory();
  const source = input.pattern.normalize("NFC");
  const pattern = new RegExp(input.literal ? RegExp.escape(source) : source, input.ignoreCase ? "i" : "");

  let output = "";
  let matches = 0;
  for (const file of isFolder ? await confinement.files(target, glob) : [target]) {
    const lines = (await textOf(file)).normalize("NFC").split(/\r\n?|\n/);
    const offsets = searchLines(lines, pattern);
    for (const [index, at] of offsets.entries()) {
      if (at < 0) continue;
      if (matches++ >= limit || output.length > MAX_OUTPUT_CHARACTERS)
        return `${output}(More matches; narrow the pattern.)\n${NOT_THE_DRAFT}`;
      const reach = Math.min(context, 5);
      for (let near = Math.max(0, index - reach); near <= index + reach; near++) {
        const line = lines[near];
        if (line)
          output += `${relative(workspace, file)}:${near + 1}: ${excerpt(line, near === index ? at : 0)}\n`;
      }
    }
  }
  return `${output || "No matches.\n"}${NOT_THE_DRAFT}`;
}
