import type { z } from "zod";
import { counted, figure } from "./counted.ts";

const UNITS: Record<string, string | undefined> = { string: "character", array: "item" };

const KINDS: Record<string, string | undefined> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of fields",
  record: "a set of fields",
};

function amount(origin: string, limit: number | bigint): string {
  const unit = UNITS[origin];
  return unit ? counted(Number(limit), unit) : figure(Number(limit));
}

function wordsFor(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "too_big":
      return `${UNITS[issue.origin] ? "can have" : "can be"} at most ${amount(issue.origin, issue.maximum)}`;
    case "too_small":
      if (!UNITS[issue.origin])
        return `must be ${issue.inclusive ? "at least" : "more than"} ${amount(issue.origin, issue.minimum)}`;
      return issue.minimum === 1
        ? "cannot be empty"
        : `needs at least ${amount(issue.origin, issue.minimum)}`;
    case "invalid_type":
      return issue.input === undefined
        ? "is missing"
        : `must be ${KINDS[issue.expected] ?? "something else"}`;
    case "invalid_value":
      return `must be one of ${issue.values.map(String).join(", ")}`;
    case "unrecognized_keys":
      return `has no place for ${issue.keys.join(", ")}`;
    default:
      return "is not in a form that Scribe can use";
  }
}

/** Parse options that put plain words in place of zod's. A schema's own message still comes first. */
export const PLAINLY = { error: wordsFor };

/** The first fault of a parse that was made `PLAINLY`, as a sentence: "Key points can have at most 40 items." */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const { message, path } = issue!;
  if (message.endsWith(".")) return message;
  const field = path.findLast((key) => typeof key === "string") ?? "that";
  const name = field.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const subject = typeof path.at(-1) === "number" ? `each item of ${name}` : name;
  return `${subject.charAt(0).toUpperCase()}${subject.slice(1)} ${message}.`;
}
