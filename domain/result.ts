import { diskTroubleOf } from "./data/disk-trouble.ts";

/** An expected "no". The message says what happened and how to go on; bugs throw instead. */
export interface Refusal {
  ok: false;
  code: string;
  message: string;
}

export type Result<T> = { ok: true; value: T } | Refusal;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: string, message: string): Refusal => ({ ok: false, code, message });

export const done = ok(null);

/** Reads the shape, not the class: errors from another realm fail `instanceof`. */
export const messageOf = (error: unknown): string =>
  diskTroubleOf(error)?.message ??
  (typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error));

/** The same, for the end of a message. */
export const sentenceOf = (error: unknown): string => messageOf(error).replace(/\.?$/, ".");
