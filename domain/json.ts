import type { z } from "zod";

/** The value as it was written, keys in order, or undefined if the text is not JSON of that shape. */
export function readJson<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return schema.safeParse(value).success ? (value as T) : undefined;
  } catch {
    return undefined;
  }
}
