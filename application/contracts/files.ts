import { z } from "zod";
import type { Result } from "../../domain/result.ts";

/** An export can be made again, so the next may replace it. A copy, such as of unsaved text, may be the only one. */
export const SavedKind = z.enum(["export", "copy"]);
export type SavedKind = z.infer<typeof SavedKind>;

/** Writes the file whole or not at all. Gives a line for the writer if an earlier file was kept beside it. */
export type WriteOutsideFile = (path: string, base64: string, kind: SavedKind) => Promise<Result<string[]>>;
