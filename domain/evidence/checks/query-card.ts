import type { Fix } from "./finding.ts";

/** The card for a figure or a name that differs from the source's, where an edit might be wrong. */
export const question = (ours: string, theirs: string): Omit<Fix, "from" | "to" | "evidence"> => ({
  kind: "note",
  replacement: "",
  title: `Is ${ours} right? The source has ${theirs}`.slice(0, 200),
  body: "If it is wrong, correct it in the draft.",
});
