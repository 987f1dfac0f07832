import type { Result } from "../../domain/result.ts";

const MEGABYTE = 1_000_000;

export const MAX_DOCUMENT_FILE_BYTES = 50 * MEGABYTE;
export const MAX_SOURCE_FILE_BYTES = 200 * MEGABYTE;

export const MARKDOWN_EXTENSIONS = ["md", "markdown"];

export const tooLarge = (name: string, maxBytes: number): string =>
  `${name} is larger than the ${maxBytes / MEGABYTE} MB that Scribe accepts. Split it into smaller files.`;

/** Replaces the file whole or not at all. */
export type WriteOutsideFile = (path: string, base64: string) => Promise<Result<null>>;
