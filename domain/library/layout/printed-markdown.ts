import { compoundsOf, lineBefore, type IsCompound } from "../../manuscript/text/line-joining.ts";
import { pageMarker } from "../source/page-marker.ts";
import { isLarge, RAISED_TEXT, withoutRaised, type BodyType, type Line } from "./line.ts";

const MAX_HEADING_CHARACTERS = 160;
const MIN_ENGLISH_SHARE = 0.6;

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

/** The dictionary is English, and would find compounds among the syllables of another language. */
export function compoundsIn(lines: Line[], dictionary: ReadonlySet<string>): IsCompound {
  const text = lines.map((line) => line.text).join("\n");
  const sample = text.slice(text.length >> 2, (text.length >> 2) + 20_000).match(/\p{Ll}{3,}/gu) ?? [];
  const isEnglish = sample.filter((word) => dictionary.has(word)).length >= MIN_ENGLISH_SHARE * sample.length;
  return compoundsOf(text, isEnglish ? dictionary : undefined);
}

/** A word that is broken across two pages is put whole on the first. */
export function paragraphOf(lines: Line[], type: BodyType, isCompound: IsCompound): Paragraph {
  const parts: Part[] = [];
  let moved = 0;
  for (const [index, { page, text }] of lines.entries()) {
    const next = lines[index + 1];
    let written = (next ? lineBefore(text, next.text, isCompound) : text).slice(moved);
    const isBroken = next && next.page !== page && !written.endsWith(" ");
    const rest = (isBroken && /^\S{1,40}(?: |$)/.exec(next.text)?.[0]) || "";
    // The last word of a line may itself be broken.
    moved = rest.endsWith(" ") || index + 2 === lines.length ? rest.length : 0;
    written += rest.slice(0, moved);
    if (parts.at(-1)?.page === page) parts.at(-1)!.text += written;
    else if (written) parts.push({ page, text: written });
  }
  const { text } = parts[0]!;
  const isHeading = isLarge(lines[0]!, type) && text.length <= MAX_HEADING_CHARACTERS;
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
