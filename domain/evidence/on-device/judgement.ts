import { z } from "zod";
import type { Span } from "../../manuscript/text/fold.ts";
import type { Fix } from "../checks/finding.ts";
import type { Evidence } from "../evidence.ts";
import type { Rival } from "./rivals.ts";

// The thresholds were chosen on the tuning halves of the sets in docs/accuracy.md.
/** Small models call any two unrelated sentences a contradiction, so they are not asked about those. */
const LEAST_CLOSENESS = { inMeaning: 0.4, withWords: 0.8, byMeaningAlone: 0.65, forACard: 0.95 };
/** Log-odds of a contradiction: enough for the ledger, and enough for a card. */
const DOUBTFUL = 1.5;
const SURE = 3;
/** By how much a rival reading must beat the writer's. One that the source does not spell out needs more. */
const LEADS: Record<Rival["kind"], number> = {
  denial: 4,
  "source's word": 5.5,
  opposite: 8,
  "source's denial": 7.5,
};
/** Any rival needs no more than this if it follows from the source, by these log-odds. */
const IF_IT_FOLLOWS = { lead: 4, odds: 1.4 };
/** No rival wins against a clause that follows this plainly. */
const PLAINLY_FOLLOWS = 4;
const SUPPORT = { coverage: 10, similarity: 6, missingNumber: 3, least: 7.4 };

/** A model's logits for whether a claim follows from a premise. */
export const Entailment = z.object({ follows: z.number(), neither: z.number(), conflicts: z.number() });
export type Entailment = z.infer<typeof Entailment>;

/** How near a source's sentences come to the draft's. */
export interface Nearness {
  /** In meaning, of the nearest. */
  similarity: number;
  /** The share of the draft's words that the best of them holds, and that they all do. */
  bestCoverage: number;
  coverage: number;
  /** The model often overlooks that. */
  lacksANumber: boolean;
}

/** Its span counts in the sentence. */
type Card = Omit<Fix, "evidence" | "footnoteQuote">;

/** What the on-device checker makes of a sentence that some passage bears on. */
export interface Judgement {
  verdict: "supported" | "contradicted" | "not_found";
  note: string;
  evidence: Evidence[];
  card?: Card;
}

type Conclusion = Omit<Judgement, "evidence">;

const logOdds = (one: number, ...others: number[]): number =>
  one - Math.log(others.reduce((sum, other) => sum + Math.exp(other), 0));
const conflictOf = ({ follows, neither, conflicts }: Entailment): number =>
  logOdds(conflicts, follows, neither);
const supportOf = ({ follows, neither, conflicts }: Entailment): number =>
  logOdds(follows, neither, conflicts);
const leanOf = ({ follows, conflicts }: Entailment): number => follows - conflicts;

const isClose = ({ similarity, bestCoverage }: Nearness, least: number): boolean =>
  similarity >= LEAST_CLOSENESS.byMeaningAlone ||
  (similarity >= LEAST_CLOSENESS.inMeaning && similarity + bestCoverage >= least);

export const isWorthJudging = (nearness: Nearness): boolean => isClose(nearness, LEAST_CLOSENESS.withWords);

export const isSurelyContradicted = (entailment: Entailment, nearness: Nearness): boolean =>
  conflictOf(entailment) > SURE && isClose(nearness, LEAST_CLOSENESS.forACard);

export const plainlyFollows = (entailment: Entailment): boolean => leanOf(entailment) >= PLAINLY_FOLLOWS;

/** The model's quirks weigh alike on two readings that differ in one word, so the gap tells more than either. */
export const beats = ({ kind }: Rival, ofRival: Entailment, asWritten: Entailment): boolean =>
  leanOf(ofRival) - leanOf(asWritten) >=
  (supportOf(ofRival) > IF_IT_FOLLOWS.odds ? IF_IT_FOLLOWS.lead : LEADS[kind]);

const contradicted = (card: Card): Conclusion => ({ verdict: "contradicted", note: card.body, card });

/** An edit is offered only where the source has the very word. */
export function turnedRound(sentence: string, clause: Span, { kind, change }: Rival): Conclusion {
  const question = {
    ...clause,
    kind: "note",
    replacement: "",
    title: "The source seems to say the opposite",
  } as const;
  if (kind === "source's denial")
    return contradicted({ ...question, body: "The passage seems to deny this. Has a “not” been lost?" });
  const word = { from: clause.from + change.from, to: clause.from + change.to };
  const written = sentence.slice(word.from, word.to).trim();
  if (kind === "denial")
    return contradicted({ ...question, body: `The passage seems to affirm what “${written}” denies here.` });
  const body = `“${change.replacement}” fits the passage better than “${written}”.`;
  return kind === "opposite"
    ? contradicted({ ...question, body })
    : contradicted({ ...question, ...word, kind: "edit", replacement: change.replacement, body });
}

export const conflicting = (sentence: string): Conclusion =>
  contradicted({
    from: 0,
    to: sentence.length,
    kind: "note",
    replacement: "",
    title: "The source seems to say otherwise",
    body: "This sentence and its passage seem to disagree. Compare them.",
  });

/** For a sentence that earns no card. */
export function concluded(whole: Entailment, { coverage, similarity, lacksANumber }: Nearness): Conclusion {
  if (conflictOf(whole) > DOUBTFUL)
    return { verdict: "contradicted", note: "The passage may say otherwise, but the checker is not sure." };
  const support =
    supportOf(whole) +
    SUPPORT.coverage * coverage +
    SUPPORT.similarity * similarity -
    (lacksANumber ? SUPPORT.missingNumber : 0);
  return support >= SUPPORT.least
    ? { verdict: "supported", note: "" }
    : { verdict: "not_found", note: "The nearest passages do not seem to say all of this." };
}
