import { z } from "zod";
import { Id } from "../../identity.ts";
import type { Source } from "../source/source.ts";

type Scanned = Pick<Source, "details">;

/** How far the recognition of a source has come, in scanned pages. */
export const RecognitionJob = z.object({ sourceId: Id, done: z.int(), of: z.int() });
export type RecognitionJob = z.infer<typeof RecognitionJob>;

export const describeProgress = ({ done, of }: RecognitionJob): string =>
  `page ${Math.min(done + 1, of)} of ${of}`;

/** Whether the words on one of a file's pages were recognised from a picture, and so may be misread. */
export const isRecognisedPage = ({ details }: Scanned, page: number | undefined): boolean =>
  page !== undefined && (details.scannedPages?.includes(page) ?? false);

/** "3–5, 9" */
function asRanges(pages: number[]): string {
  const firsts = pages.filter((page, index) => pages[index - 1] !== page - 1);
  const lasts = pages.filter((page, index) => pages[index + 1] !== page + 1);
  const ranges = firsts.map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`));
  return ranges.length > 5 ? `${ranges.slice(0, 5).join(", ")} and others` : ranges.join(", ");
}

/** What is still to be recognised, as a sentence. */
export function describeUnread({ details: { unreadPages = [], pageCount } }: Scanned): string | undefined {
  if (unreadPages.length === 0) return undefined;
  if (unreadPages.length === pageCount)
    return "Its text has not been recognised yet, so it cannot be searched or checked.";
  const [pages, have, they] = unreadPages.length > 1 ? ["Pages", "have", "they"] : ["Page", "has", "it"];
  return `${pages} ${asRanges(unreadPages)} of the file ${have} not been recognised yet, so ${they} cannot be searched or checked.`;
}
