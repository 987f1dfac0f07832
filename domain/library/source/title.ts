import { withoutMarkup } from "../../evidence/markup.ts";
import { splitFileName } from "./file-name.ts";
import { pageMarker } from "./page-marker.ts";

const MAX_TITLE_CHARACTERS = 200;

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

function statedTitle(opening: string): string | undefined {
  const [frontMatter = "", fields = ""] = FRONT_MATTER.exec(opening) ?? [];
  const field = /^title: *(["']?)(\S.+?)\1 *$/im.exec(fields)?.[2];
  if (field) return field;
  const text = opening.slice(frontMatter.length).trimStart();
  const heading = withoutMarkup(firstPageHeading(text) ?? soleTopHeading(text) ?? "").replace(
    /^title: */i,
    "",
  );
  return PART_OF_A_WORK.test(heading) ? undefined : heading;
}

/** What a source calls itself in its opening pages, or failing that the words of its file name. */
export function titleOfSource(name: string, opening: string): string {
  const stated = statedTitle(opening.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"))?.trim();
  if (stated && stated.length <= MAX_TITLE_CHARACTERS) return stated.normalize("NFC");
  const stem = splitFileName(name).stem.replace(/ \(\d+\)$/, "");
  return stem.includes(" ") ? stem : stem.replace(/_+|(?<!\d)-+|-+(?!\d)/g, " ");
}
