import { withoutMarkup } from "../../evidence/markup.ts";
import { pageMarker } from "./page-marker.ts";

const MAX_TITLE_CHARACTERS = 300;
/** A title is looked for in about twenty pages. */
const OPENING_CHARACTERS = 40_000;

/** What programs fill in where nobody gave a title. */
const PLACEHOLDER =
  /^(?:(?:untitled|new|word)? ?(?:document|page)? ?\d*|title|home|index|Microsoft Word - .*|.*\.(?:docx?|dotx?|odt|rtf|pdf|html?|tex|dvi|indd))$/i;
/** As Project Gutenberg heads its books. */
const TITLE_LINE = /^Title: +(\S.*(?:\n +\S.*)?)/m;
const FRONT_MATTER = /^---\n([^]{0,5000}?)\n---\n/;
/** Every heading of a converted PDF is of the second level. */
const ATOP_FIRST_PAGE = new RegExp(String.raw`^${pageMarker(1)}\s+#{1,2} +(.+)(?:\s+#{1,2} +(.+))?`);
/** A title set on two lines may arrive as two headings. */
const UNFINISHED = /(?:[:,]| (?:an?|the|of|and|in|on|for|to|with|der|die|das|und|de|du|des|l[ae]s?|et))$/i;
const TOP_HEADING = /^# +(.+?)(?: +#+)? *$|^(.+)\n=+ *$/gm;
const PART_OF_A_WORK =
  /^(?:(?:chapter|part|section) \S+(?:[.:].*)?|\d{1,2}\.? .*|introduction|preface|foreword|abstract|(?:table of )?contents)\.?$/i;

function firstPageHeading(text: string): string | undefined {
  const [, first, second] = ATOP_FIRST_PAGE.exec(text) ?? [];
  return first && second && UNFINISHED.test(first) ? `${first} ${second}` : first;
}

function soleTopHeading(text: string): string | undefined {
  const [first, second] = text.matchAll(TOP_HEADING);
  return first?.index === 0 && !second ? (first[1] ?? first[2]) : undefined;
}

/** The words as a title, unless they cannot be that of a whole work. */
export function asTitle(words: string): string | undefined {
  const title = words
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
  return title.length > MAX_TITLE_CHARACTERS || PLACEHOLDER.test(title) ? undefined : title;
}

/** The same for the heading that a text opens with, which may be only that of its first part. */
export const headingAsTitle = (heading: string): string | undefined =>
  PART_OF_A_WORK.test(heading) ? undefined : asTitle(heading);

/** What a text calls itself in its opening pages. */
export function titleIn(markdown: string): string | undefined {
  const opening = markdown
    .slice(0, OPENING_CHARACTERS)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  const [frontMatter = "", fields = ""] = FRONT_MATTER.exec(opening) ?? [];
  const field = /^title: *(["']?)(\S.+?)\1 *$/im.exec(fields)?.[2];
  if (field) return asTitle(field);
  const text = opening.slice(frontMatter.length).trimStart();
  const stated = firstPageHeading(text) ?? soleTopHeading(text) ?? TITLE_LINE.exec(text.slice(0, 2_000))?.[1];
  return headingAsTitle(withoutMarkup(stated ?? "").replace(/^title: */i, ""));
}
