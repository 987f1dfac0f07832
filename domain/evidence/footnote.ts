import { splitFileName } from "../source/file-name.ts";
import type { Whereabouts } from "./evidence.ts";

const asText = (words: string): string => words.trim().replace(/[\\`*_[\]<>&~$|]/g, "\\$&");

/** The Markdown of a footnote that cites a source by its page, or failing that by its heading. */
export function footnoteFor({ source, heading, page }: Whereabouts): string {
  const name = `*${asText(splitFileName(source).stem)}*`;
  if (page !== undefined) return `${name}, p. ${page}.`;
  return heading ? `${name}, “${asText(heading.replace(/\.$/, ""))}”.` : `${name}.`;
}
