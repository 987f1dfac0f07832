import { z } from "zod";
import { Id } from "../identity.ts";
import { locate, type Anchor } from "../manuscript/anchor/anchor.ts";
import type { BlockVersion } from "../manuscript/document/changes.ts";
import { INLINE_OBJECT, passagesOf, textOf, type Passage } from "../manuscript/document/passage.ts";
import { findExact, type Span } from "../manuscript/text/fold.ts";
import { sentencesAround } from "../manuscript/text/sentences.ts";
import { done, refuse, type Result } from "../result.ts";
import { Evidence } from "./evidence.ts";

export const MAX_VERDICTS_A_BATCH = 20;

export const Verdict = z.enum(["supported", "partly_supported", "contradicted", "not_found"]);
export type Verdict = z.infer<typeof Verdict>;

/** What the partner concluded about one sentence, and when. */
export const Claim = z.object({
  id: Id,
  documentId: Id,
  blockId: Id,
  sentence: z.string(),
  verdict: Verdict,
  note: z.string().max(1_000),
  evidence: z.array(Evidence),
  model: z.string(),
  checkedAt: z.int(),
});
export type Claim = z.infer<typeof Claim>;

/** A claim as it stands now. Only the verdict of a `current` one still counts. */
export const LedgerEntry = Claim.extend({
  standing: z.enum(["current", "sentence-changed", "source-removed", "reopened"]),
  /** The passage of a newer source that reopened it. */
  reopenedBy: Evidence.optional(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

/** Adding a footnote to a sentence does not change what it says. */
export const withoutObjects = (text: string): string => text.replaceAll(INLINE_OBJECT, "");

/** A verdict is on whole sentences, however few of their words the partner quoted. */
export function sentenceAt(anchor: Anchor, passages: Passage[]): string | undefined {
  const place = locate(anchor, passages);
  if (!place) return undefined;
  const { from, to } = sentencesAround(place.passage.text, place);
  return withoutObjects(place.passage.text.slice(from, to)).trim();
}

/** Where the sentence stands whole in a text that has no inline objects: not as part of a longer one. */
export const findSentence = (text: string, sentence: string): Span | undefined =>
  findExact(text, sentence).find((span) => {
    const { from, to } = sentencesAround(text, span);
    return text.slice(from, to).trim() === sentence;
  });

export const holdsSentence = ({ block }: BlockVersion, sentence: string): boolean =>
  passagesOf(block).some(({ text }) => findSentence(withoutObjects(text), sentence));

/** A new verdict takes the place of any in its block on the same words, and of those whose words are gone. */
export const supersedes = (sentence: string, earlier: Claim, block: BlockVersion): boolean =>
  sentence.includes(earlier.sentence) ||
  earlier.sentence.includes(sentence) ||
  !holdsSentence(block, earlier.sentence);

export const holdsWords = ({ block }: BlockVersion, words: string): boolean =>
  withoutObjects(textOf(block)).includes(withoutObjects(words));

export function checkGrounds(verdict: Verdict, evidence: Evidence[]): Result<null> {
  if (verdict === "not_found") return done;
  // Another chapter can contradict a claim, but the draft cannot be its own support.
  const grounds = verdict === "contradicted" ? evidence : evidence.filter(({ sourceId }) => sourceId);
  return grounds.length > 0
    ? done
    : refuse(
        "no-evidence",
        `The verdict ${verdict} needs a source's exact words in evidence. With none, it is not_found.`,
      );
}
