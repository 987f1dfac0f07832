import { refuse, type Refusal } from "../../result.ts";

export const MEGABYTE = 1_000_000;

export const MAX_FILE_BYTES = 200 * MEGABYTE;
/** About three and a half million words of English. */
export const MAX_DOCUMENT_CHARACTERS = 20_000_000;
/** Typesetting holds every page in memory. */
export const MAX_PDF_CHARACTERS = 6_000_000;
export const MAX_IMAGE_BYTES = 25 * MEGABYTE;
/** Cropping holds every pixel in memory. */
export const MAX_CROP_MEGAPIXELS = 64;
/** So does recognition, though in a process of its own. */
export const MAX_SCAN_MEGAPIXELS = 120;
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
export const MAX_NESTING = 32;
export const MAX_PARTS = 2_000;

export const tooLarge = (name: string, maxBytes: number): Refusal =>
  refuse("too-large", `${name} is larger than the ${maxBytes / MEGABYTE} MB that Scribe accepts.`);

export const tooLong = (name: string): Refusal =>
  refuse(
    "too-long",
    `${name} is longer than the ${MAX_DOCUMENT_CHARACTERS / 1e6} million characters that one document holds. Split it into smaller files.`,
  );

export const tooDeep = (name: string): Refusal =>
  refuse(
    "too-deep",
    `${name} is nested more than ${MAX_NESTING} levels deep, which is more than Scribe reads.`,
  );
