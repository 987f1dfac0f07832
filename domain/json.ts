import type { z } from "zod";

/** The value as it was written, keys in order, or undefined if the text is not JSON of that shape. */
export function readJson<T>(
  schema: z.ZodType<T>,
  json: string,
  upcast = (stored: unknown) => stored,
): T | undefined {
  try {
    const value = upcast(JSON.parse(json));
    return schema.safeParse(value).success ? (value as T) : undefined;
  } catch {
    return undefined;
  }
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Whether two values would be stored as the same, whatever the order of their keys. */
export const isSameJson = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);
