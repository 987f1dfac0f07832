import { diffArrays } from "diff";
import { INLINE_OBJECT } from "../manuscript/document/passage.ts";
import { fold, type Span } from "../manuscript/text/fold.ts";
import { tokenise } from "../manuscript/text/words.ts";
import { ok, refuse, type Result } from "../result.ts";
import type { Proposal } from "./suggestion.ts";

/** Replace the span of the original with `text`; either may be empty. */
export interface WordEdit extends Span {
  text: string;
}

/** Some models leak their reasoning into tool arguments, at times with only one of the two tags. */
export const withoutReasoning = (wording: string): string =>
  wording
    .replace(/<(think|thinking|reasoning)>.*?(<\/\1>\s*|$)/gis, "")
    .replace(/^.*<\/(think|thinking|reasoning)>\s*/is, "");

function editsBetween(
  original: string,
  replacement: string,
  form: (token: string) => string,
  maxEditLength = Infinity,
): WordEdit[] {
  const [before, after] = [tokenise(original), tokenise(replacement)];
  const edits: WordEdit[] = [];
  let offset = 0;
  const parts = diffArrays(before.map(form), after.map(form), { maxEditLength });
  if (!parts) return [{ from: 0, to: original.length, text: replacement }];
  for (const part of parts) {
    const removed = part.added ? "" : before.splice(0, part.count).join("");
    const added = part.removed ? "" : after.splice(0, part.count).join("");
    const [from, to] = [offset, (offset += removed.length)];
    if (!part.added && !part.removed) continue;
    const last = edits.at(-1);
    if (last?.to === from) edits[edits.length - 1] = { from: last.from, to, text: last.text + added };
    else edits.push({ from, to, text: added });
  }
  return edits;
}

/**
 * The smallest word-level edits that turn the original into the replacement, in order. The time taken is
 * the square of their size, so beyond `maxTokens` the answer is one edit that replaces everything.
 */
export const wordEdits = (original: string, replacement: string, maxTokens?: number): WordEdit[] =>
  editsBetween(original, replacement, (token) => token, maxTokens);

/** The same change as a reader takes it in: neighbouring words go and come as one phrase, not by turns. */
export function phraseEdits(original: string, replacement: string, maxTokens?: number): WordEdit[] {
  const phrases: WordEdit[] = [];
  for (const edit of wordEdits(original, replacement, maxTokens)) {
    const last = phrases.at(-1);
    const between = original.slice(last?.to, edit.from);
    if (!last || between.trim()) phrases.push(edit);
    else
      phrases[phrases.length - 1] = { from: last.from, to: edit.to, text: last.text + between + edit.text };
  }
  return phrases;
}

const EMPHASIS = /(?<![\p{L}\p{N}*])(\*{1,3})[^\s*]([^*]*[^\s*])?\1(?![\p{L}\p{N}*])/u;

/** An edit is plain text, so the asterisks of a model's Markdown would end up in the draft. */
export const addsEmphasisMarks = (quote: string, replacement: string): boolean =>
  EMPHASIS.test(replacement) && !quote.includes("*");

export const applyEdits = (original: string, edits: WordEdit[]): string =>
  edits.reduceRight((text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to), original);

/**
 * The replacement in the draft's own typography. A model that quoted `“Don’t”` as `"Don't"` did not mean
 * to change those marks; one that quoted exactly means every character. Inline objects always stay.
 */
export function inDraftTypography(drafted: string, quoted: string, replacement: string): string {
  const exact = drafted === quoted.trim();
  // An anchor holds no outer spaces, so spaces that pad both the quote and the replacement are not a change.
  let wording = /^\s/.test(quoted) ? replacement.trimStart() : replacement;
  if (/\s$/.test(quoted)) wording = wording.trimEnd();
  const edits = editsBetween(drafted, wording, exact ? (token) => token : fold).map((edit) => {
    const objects = drafted.slice(edit.from, edit.to).split(INLINE_OBJECT).length - 1;
    return { ...edit, text: edit.text.replaceAll(INLINE_OBJECT, "") + INLINE_OBJECT.repeat(objects) };
  });
  return applyEdits(drafted, edits);
}

/** What a suggestion will put into the text, from what the model offered. */
export function wordingFor(
  kind: Proposal["kind"],
  drafted: string,
  quoted: string,
  offered: string | undefined,
): Result<string> {
  const wording = kind === "note" ? "" : withoutReasoning(offered ?? "");
  if (kind !== "edit") return ok(wording);
  // An empty replacement deletes the words, so it has to be meant.
  if (!wording && offered !== "") {
    return refuse("no-wording", 'An edit needs a replacement. To delete the quoted words, give "".');
  }
  if (addsEmphasisMarks(drafted, wording)) {
    return refuse(
      "not-plain-text",
      "An edit is plain text and keeps the draft's formatting. Leave out the asterisks.",
    );
  }
  return ok(inDraftTypography(drafted, quoted, wording));
}
