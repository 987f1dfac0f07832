import { z } from "zod";
import { HEADING_MARKER, withoutMarkup } from "../../evidence/markup.ts";
import { joinPassages, sourcePassages, type SourcePassage } from "../../evidence/source-passages.ts";
import { partsOf } from "../source/parts.ts";

const MAX_HEADINGS = 5_000;
const MAX_TITLE_CHARACTERS = 200;
/** A fenced block, which is passed over, or a heading in either of Markdown's spellings. */
const FENCE_OR_HEADING =
  /^(```|~~~)[^]*?(?:^\1|(?![^]))|^ {0,3}(#{1,6})[ \t].*|(?<=(?<![^])|\n\r?\n)\w.*\r?\n(=+|-{2,})[ \t]*$/gm;

/** Of a source's plain text, in which the reader counts everything. */
export const TextSpan = z.object({ from: z.int().min(0), to: z.int().min(0) });

/** Where a source's parts, pages and headings lie in its plain text. */
export const SourceMap = z.object({
  parts: z.array(TextSpan),
  /** In the order of the text. A page comes twice if it has notes, and never if it has no words. */
  pages: z.array(TextSpan.extend({ page: z.int() })),
  headings: z.array(z.object({ title: z.string(), level: z.int(), offset: z.int() })),
});
export type SourceMap = z.infer<typeof SourceMap>;

function headingsIn(markdown: string) {
  return Array.from(markdown.matchAll(FENCE_OR_HEADING))
    .filter(([, fence]) => !fence)
    .slice(0, MAX_HEADINGS)
    .map(({ 0: lines, 2: hashes, 3: underline, index }) => ({
      title: withoutMarkup(lines.split("\n")[0]!.replace(HEADING_MARKER, "").trim().replace(/ #+$/, ""))
        .slice(0, MAX_TITLE_CHARACTERS)
        .toWellFormed()
        .trim(),
      level: hashes?.length ?? (underline!.startsWith("=") ? 1 : 2),
      index,
    }))
    .filter(({ title }) => title);
}

/** For places in the Markdown, how much plain text comes before each. */
function plainOffsets(markdown: string, places: number[]): Map<number, number> {
  const offsets = new Map<number, number>();
  let [previous, offset] = [0, 0];
  for (const place of places.toSorted((a, b) => a - b)) {
    offset += joinPassages([...sourcePassages(markdown.slice(previous, place))]).length;
    offsets.set((previous = place), offset);
  }
  return offsets;
}

export function pagesOf(passages: SourcePassage[]): SourceMap["pages"] {
  const pages: SourceMap["pages"] = [];
  let offset = 0;
  for (const { text, page } of passages) {
    const [from, to, last] = [offset, (offset += text.length), pages.at(-1)];
    if (last && last.page === page) last.to = to;
    else if (page !== undefined) pages.push({ page, from, to });
  }
  return pages;
}

export function mapOf(markdown: string, passages: SourcePassage[]): SourceMap {
  const [parts, headings] = [partsOf(markdown), headingsIn(markdown)];
  const offsets = plainOffsets(markdown, [
    0,
    ...parts.map(({ to }) => to),
    ...headings.map(({ index }) => index),
  ]);
  return {
    parts: parts.map(({ from, to }) => ({ from: offsets.get(from)!, to: offsets.get(to)! })),
    pages: pagesOf(passages),
    headings: headings.map(({ title, level, index }) => ({ title, level, offset: offsets.get(index)! })),
  };
}

export const partAt = ({ parts }: SourceMap, offset: number): number =>
  Math.max(
    0,
    parts.findLastIndex(({ from }) => from <= offset),
  );

export const pageAt = ({ pages }: SourceMap, offset: number): number | undefined =>
  pages.findLast(({ from }) => from <= offset)?.page;

/** Where the page's words begin, or those of the next page that has any. */
export function startOfPage({ pages }: SourceMap, page: number): number {
  const byPage = pages.toSorted((a, b) => a.page - b.page);
  return (byPage.find((each) => each.page >= page) ?? byPage.at(-1))?.from ?? 0;
}
