import type { Whereabouts } from "./evidence.ts";

const asText = (words: string): string => words.trim().replace(/[\\`*_[\]<>&~$|]/g, "\\$&");

/** The Markdown of a footnote that cites a source by its page, or failing that by its heading. */
export function footnoteFor(title: string, { heading, page }: Whereabouts): string {
  const name = `*${asText(title)}*`;
  if (page !== undefined) return `${name}, p. ${page}.`;
  const isSection = heading !== undefined && !heading.endsWith(title);
  return isSection ? `${name}, “${asText(heading.replace(/\.$/, ""))}”.` : `${name}.`;
}
