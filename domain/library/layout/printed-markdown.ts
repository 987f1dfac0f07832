import { pageMarker } from "../source/page-marker.ts";
import type { LineEnd } from "./line-ends.ts";
import { isLarge, RAISED_TEXT, withoutRaised, type BodyType, type Line } from "./line.ts";
import { isCaption } from "./paragraphs.ts";

const MAX_HEADING_CHARACTERS = 160;

/** The text of a paragraph that lies on one page. */
interface Part {
  page: number;
  text: string;
}

export interface Paragraph {
  parts: Part[];
  isHeading: boolean;
  /** It opens with its label. */
  isNote: boolean;
}

/** A word that is broken across two pages is put whole on the first. */
export function paragraphOf(lines: Line[], type: BodyType, lineEnd: LineEnd): Paragraph {
  const parts: Part[] = [];
  let moved = 0;
  for (const [index, { page, text }] of lines.entries()) {
    const next = lines[index + 1];
    let written = (next ? lineEnd(text, next.text) : text).slice(moved);
    const isBroken = next && next.page !== page && !written.endsWith(" ");
    const rest = (isBroken && /^\S{1,40}(?: |$)/.exec(next.text)?.[0]) || "";
    // The last word of a line may itself be broken.
    moved = rest.endsWith(" ") || index + 2 === lines.length ? rest.length : 0;
    written += rest.slice(0, moved);
    if (parts.at(-1)?.page === page) parts.at(-1)!.text += written;
    else if (written) parts.push({ page, text: written });
  }
  const { text } = parts[0]!;
  const isHeading =
    isLarge(lines[0]!, type) && !isCaption(lines[0]!) && text.length <= MAX_HEADING_CHARACTERS;
  return {
    parts,
    isNote: lines[0]!.opensNote === true,
    isHeading: isHeading && parts.length === 1 && /\p{L}{2}/u.test(withoutRaised(text)),
  };
}

/** Only what Markdown would take for its own is escaped, since models and people read the file too. */
const escaped = (text: string): string =>
  text
    .trim()
    .replace(
      /[`*_~|]|\\(?![\p{L}\p{N} ])|<(?=[\p{L}!?/])|&(?=#?\w+;)|\[(?=\^)|(?<=[\]\p{Cc}])[(:[]|#(?=#*$)/gu,
      "\\$&",
    )
    .replace(/^[#>+=:-]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replace(RAISED_TEXT, (_, label: string) => `[^${label.replaceAll("\\", "")}]`);

/** The body with a marker before every page, and then the notes, with a marker before each page that has any. */
export function markdownOf(body: Paragraph[], notes: Paragraph[], pageCount: number): string {
  const blocks: string[] = [];
  let current = 0;
  const markersUpTo = (page: number) => Array.from({ length: page - current }, () => pageMarker(++current));
  const markerOf = (page: number) => (page === current ? [] : [pageMarker((current = page))]);

  function write({ parts, isHeading, isNote }: Paragraph, turnTo: (page: number) => string[]): void {
    for (const marker of turnTo(parts[0]!.page)) blocks.push(marker);
    const lines = parts.flatMap(({ page, text }) => [...turnTo(page), escaped(text)]);
    const text = lines.join("\n");
    blocks.push(isHeading ? `## ${text}` : isNote ? text.replace("]", "]:") : text);
  }

  for (const paragraph of body) write(paragraph, markersUpTo);
  for (const marker of markersUpTo(pageCount)) blocks.push(marker);
  for (const note of notes) write({ ...note, isHeading: false }, markerOf);
  return `${blocks.join("\n\n")}\n`;
}
