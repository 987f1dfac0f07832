import { splitFileName } from "../library/source/file-name.ts";
import { describePage, type Described, type Whereabouts } from "./evidence.ts";

const asText = (words: string): string => words.trim().replace(/[\\`*_[\]<>&~$|]/g, "\\$&");

/** A source with no title is cited by the words of its file name. */
function citedTitle({ name, details }: Described): string {
  const stem = splitFileName(name).stem.replace(/ \(\d+\)$/, "");
  return details.title || (stem.includes(" ") ? stem : stem.replace(/_+|(?<!\d)-+|-+(?!\d)/g, " "));
}

/** The Markdown of a footnote that cites a source by its page, or failing that by its heading. */
export function footnoteFor(
  source: Described,
  { heading, page }: Pick<Whereabouts, "heading" | "page">,
): string {
  const title = citedTitle(source);
  const name = `*${asText(title)}*`;
  const onPage = describePage(page, source);
  if (onPage) return `${name}, ${asText(onPage)}.`;
  const isSection = heading !== undefined && !heading.endsWith(title);
  return isSection ? `${name}, “${asText(heading.replace(/\.$/, ""))}”.` : `${name}.`;
}
