import { z } from "zod";
import { Id } from "../identity.ts";
import { findIntact, occurrencesOf, type Anchor } from "../manuscript/anchor/anchor.ts";
import { Anchored, type SavedText } from "../manuscript/anchor/following.ts";
import type { BlockVersion } from "../manuscript/document/changes.ts";
import { INLINE_OBJECT, textOf, type Passage } from "../manuscript/document/passage.ts";
import { sentencesAround } from "../manuscript/text/sentences.ts";
import { done, refuse, type Result } from "../result.ts";
import { Evidence } from "./evidence.ts";

export const MAX_NOTE_CHARACTERS = 1_000;

export const Verdict = z.enum(["supported", "partly_supported", "contradicted", "not_found"]);
export type Verdict = z.infer<typeof Verdict>;

/** What the partner concluded about one sentence, which its anchor quotes, and when. */
export const Claim = Anchored.extend({
  id: Id,
  verdict: Verdict,
  note: z.string().max(MAX_NOTE_CHARACTERS),
  evidence: z.array(Evidence),
  model: z.string(),
  checkedAt: z.int(),
});
export type Claim = z.infer<typeof Claim>;

/** A claim as it stands now. Only the verdict of a `current` one still counts. */
export const LedgerEntry = Claim.omit({ anchor: true, loss: true, movedFrom: true }).extend({
  blockId: Id,
  sentence: z.string(),
  standing: z.enum(["current", "sentence-changed", "source-removed", "reopened"]),
  /** The passage of a newer source that reopened it. */
  reopenedBy: Evidence.optional(),
  /** It is the on-device checker's, and no more than a hint. */
  isOnDevice: z.boolean().optional(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

/** Adding a footnote to a sentence does not change what it says. */
export const withoutObjects = (text: string): string => text.replaceAll(INLINE_OBJECT, "");

const wordsOnly = (passages: Passage[]): Passage[] =>
  passages.map(({ blockId, text }) => ({ blockId, text: withoutObjects(text) }));

/** A verdict is on whole sentences, however few of their words the partner quoted. */
export function sentenceAt(anchor: Anchor, passages: Passage[]): Anchor | undefined {
  const place = findIntact(anchor, passages);
  if (!place) return undefined;
  const { text } = place.passage;
  const { from, to } = sentencesAround(text, place);
  const plain = wordsOnly(passages);
  const own = plain[passages.indexOf(place.passage)];
  const start = withoutObjects(text.slice(0, from)).length;
  const sentence = withoutObjects(text.slice(from, to)).trim();
  return occurrencesOf(sentence, plain).find((each) => each.passage === own && each.from >= start)?.anchor;
}

/** And not part of a longer one. */
function isWholeSentence({ prefix, quote, suffix }: Anchor): boolean {
  const text = prefix + quote + suffix;
  const { from, to } = sentencesAround(text, { from: prefix.length, to: prefix.length + quote.length });
  return text.slice(from, to).trim() === quote;
}

export const hasItsSentence = ({ anchor, loss }: Anchored): boolean => !loss && isWholeSentence(anchor);

/** To a claim, footnotes are no part of the text, and its sentence says the same among any neighbours. */
export const seenByClaims = (save: SavedText): SavedText => ({
  ...save,
  before: wordsOnly(save.before),
  after: wordsOnly(save.after),
  passagesOf: (documentId, blockId) => wordsOnly(save.passagesOf(documentId, blockId)),
  isUnmistakable: isWholeSentence,
});

/** A new verdict takes the place of any in its block on the same words, and of those whose words are gone. */
export const supersedes = ({ quote }: Anchor, earlier: Anchored): boolean =>
  quote.includes(earlier.anchor.quote) || earlier.anchor.quote.includes(quote) || !hasItsSentence(earlier);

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
