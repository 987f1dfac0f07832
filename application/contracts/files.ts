import type { Result } from "../../domain/result.ts";

/** Replaces the file whole or not at all. */
export type WriteOutsideFile = (path: string, base64: string) => Promise<Result<null>>;
