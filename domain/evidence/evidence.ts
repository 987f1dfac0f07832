import { z } from "zod";
import { Id } from "../identity.ts";
import { printedPage } from "../library/source/page-numbering.ts";
import { titleOf, type Source } from "../library/source/source.ts";

export const MAX_QUOTE_CHARACTERS = 2_000;
export const MAX_QUERY_CHARACTERS = 2_000;

/** What a model offers: the name of a source or of a document, and words that it says are there. */
export const SourceQuote = z.object({
  source: z.string().min(1).max(500),
  quote: z.string().min(1).max(MAX_QUOTE_CHARACTERS),
});
export type SourceQuote = z.infer<typeof SourceQuote>;

/** Words of the draft may come with their block, since titles and sentences can repeat. */
export const Cited = SourceQuote.extend({ documentId: Id.optional(), blockId: Id.optional() });
export type Cited = z.infer<typeof Cited>;

export const citedOf = ({ source, quote, documentId, blockId }: Cited): Cited => ({
  source,
  quote,
  documentId,
  blockId,
});

/** Where words stand: in a source, or in a block of one of the project's documents. */
const Whereabouts = z.object({
  /** The source's name or the document's title. */
  source: z.string(),
  sourceId: Id.optional(),
  documentId: Id.optional(),
  blockId: Id.optional(),
  heading: z.string().optional(),
  /** The file's page, from 1. What is printed on it is looked up, since the writer may correct that. */
  page: z.int().optional(),
  /** The words were recognised from a scan, and may be misread. */
  isRecognised: z.boolean().optional(),
});
export type Whereabouts = z.infer<typeof Whereabouts>;

/** A quotation that has been verified. The quote is in the source's own characters. */
export const Evidence = Whereabouts.extend({
  quote: z.string().min(1),
  /** Where it begins in the source's plain text, which tells it from the same words elsewhere. */
  offset: z.int().min(0).optional(),
});
export type Evidence = z.infer<typeof Evidence>;

/** A passage that a search found. Its quote is the sentence that answers the query best. */
export const FoundPassage = Evidence.extend({ text: z.string() });
export type FoundPassage = z.infer<typeof FoundPassage>;

/** What is needed to say where a place is. A draft has none, nor has a source in the trash. */
export type Described = Pick<Source, "name" | "details">;

/** Only a PDF's own pages can be turned to. */
const hasFilePages = (source: Described | undefined): boolean => (source?.details.kind ?? "pdf") === "pdf";

/** "p. 213" as it is printed, or "PDF page 3" where that is unknown. */
export function describePage(page: number | undefined, source: Described | undefined): string | undefined {
  if (page === undefined) return undefined;
  const printed = source && printedPage(source, page);
  if (printed) return `p. ${printed}`;
  return hasFilePages(source) ? `PDF page ${page}` : undefined;
}

export const isPrintedPageUnknown = ({ page }: Whereabouts, source: Described): boolean =>
  page !== undefined && hasFilePages(source) && printedPage(source, page) === undefined;

/** "The Ferries, p. 213", or with no page "The Log, At Sea". */
export function describePlace(
  { source: name, heading, page, isRecognised }: Whereabouts,
  source: Described | undefined,
): string {
  const title = source ? titleOf(source) : name;
  const within = describePage(page, source) ?? (heading?.endsWith(title) ? undefined : heading);
  return (within ? `${title}, ${within}` : title) + (isRecognised ? " (recognised text)" : "");
}

/** A source's words on one line. */
export const unwrapped = (text: string): string => text.replaceAll("-\n", "-").replace(/\s+/g, " ").trim();
