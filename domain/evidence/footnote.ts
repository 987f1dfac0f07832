import { splitFileName } from "../library/source/file-name.ts";
import { describePage, type Described, type Whereabouts } from "./evidence.ts";

const asText = (words: string): string => words.trim().replace(/[\\`*_[\]<>&~$|]/g, "\\$&");

/** A source with no title is cited by the words of its file name. */
function citedTitle({ name, details }: Described): string {
  const stem = splitFileName(name).stem.replace(/ \(\d+\)$/, "");
  return details.title || (stem.includes(" ") ? stem : stem.replace(/_+|(?<!\d)-+|-+(?!\d)/g, " "));
}

/** With the file's page on which the words end, if that is another. */
type CitedPlace = Pick<Whereabouts, "heading" | "page"> & { lastPage?: number | undefined };

/** "p. 213", or for words that cross a page "pp. 213–214". */
function describePages({ page, lastPage = page }: CitedPlace, source: Described): string | undefined {
  const [first, last] = [page, lastPage].map((each) => describePage(each, source));
  const [, kind, number] = /^(p\.|PDF page) (.+)/.exec(last ?? "") ?? [];
  if (!kind || !first?.startsWith(kind) || lastPage! <= page!) return first;
  return `${kind === "p." ? "pp." : "PDF pages"}${first.slice(kind.length)}–${number}`;
}

/** The Markdown of a footnote that cites a source by its page, or failing that by its heading. */
export function footnoteFor(source: Described, place: CitedPlace): string {
  const title = citedTitle(source);
  const name = `*${asText(title)}*`;
  const { heading } = place;
  const onPage = describePages(place, source);
  if (onPage) return `${name}, ${asText(onPage)}.`;
  const isSection = heading !== undefined && !heading.endsWith(title);
  return isSection ? `${name}, “${asText(heading.replace(/\.$/, ""))}”.` : `${name}.`;
}
