import { z } from "zod";
import { Id } from "../../identity.ts";

/** About six printed pages. */
export const MAX_SELECTED_CHARACTERS = 20_000;
export const MAX_NOTE_CHARACTERS = 100_000;

/** Words of a source in its own characters, with a line break after each paragraph, and where they stand. */
export const Excerpt = z.object({
  sourceId: Id,
  quote: z.string(),
  heading: z.string().optional(),
  /** The file's pages on which it begins and, if that is another, ends. */
  page: z.int().optional(),
  lastPage: z.int().optional(),
  offset: z.int().min(0).optional(),
});
export type Excerpt = z.infer<typeof Excerpt>;

/** One with no words is a note on its page, as a PDF can have. */
export const Highlight = Excerpt.extend({ id: Id, note: z.string().max(MAX_NOTE_CHARACTERS) });
export type Highlight = z.infer<typeof Highlight>;

/** One that came in a file, before its source has a record. */
export const FileHighlight = Highlight.omit({ id: true, sourceId: true }).extend({
  /** The same at each reading of the file. */
  key: z.string(),
});
export type FileHighlight = z.infer<typeof FileHighlight>;

export const annotationKey = (page: number, annotationId: string): string => `${page} ${annotationId}`;

export const importedId = (sourceId: string, key: string): string => `${sourceId} ${key}`;

/** The annotations of a PDF's page from which any of these highlights came. */
export function annotationsAmong(highlightIds: string[], sourceId: string, page: number): string[] {
  const start = importedId(sourceId, annotationKey(page, ""));
  return highlightIds.filter((id) => id.startsWith(start)).map((id) => id.slice(start.length));
}

/** What has happened to some highlights since a `sequence` that an earlier answer gave, or since 0. */
export const HighlightChanges = z.object({
  sequence: z.int(),
  put: z.array(Highlight),
  removed: z.array(Id),
});
export type HighlightChanges = z.infer<typeof HighlightChanges>;

export const isSameExcerpt = (a: Excerpt, b: Excerpt): boolean =>
  a.sourceId === b.sourceId && a.offset === b.offset && a.page === b.page && a.quote === b.quote;

export const inReadingOrder = (a: Excerpt, b: Excerpt): number =>
  (a.page ?? 0) - (b.page ?? 0) || (a.offset ?? 0) - (b.offset ?? 0);
