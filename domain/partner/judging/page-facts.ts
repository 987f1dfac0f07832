import { wordingOf, type PlacedFact } from "../../evidence/book-facts/book-fact.ts";
import { lineOf, tokensOfFact } from "../../evidence/book-facts/fact-line.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { clipToTokens } from "../../manuscript/text/tokens.ts";
import { asMaterial } from "./labels.ts";

const MAX_FACT_TOKENS_A_PAGE = 900;
const SHARE_OF_PAGE = 0.2;
/** Well within what a quotation may be. */
const QUOTE_TOKENS = 400;

/** A fact from elsewhere in the book, and how closely it bears on a sentence. */
export interface Reminder {
  fact: PlacedFact;
  score: number;
}

export type ShownFact = PlacedFact & { label: string };

export const factAllowance = (pageTokens: number): number =>
  Math.min(MAX_FACT_TOKENS_A_PAGE, Math.floor(pageTokens * SHARE_OF_PAGE));

/** The closest that fit, by subject. What the book says twice is shown once. */
export function chooseFacts(reminders: Reminder[], maxTokens: number): PlacedFact[] {
  const chosen = new Map<string, PlacedFact>();
  let tokens = 0;
  for (const { fact } of reminders.toSorted((a, b) => b.score - a.score)) {
    if (chosen.has(wordingOf(fact)) || tokens + tokensOfFact(fact) > maxTokens) continue;
    chosen.set(wordingOf(fact), fact);
    tokens += tokensOfFact(fact);
  }
  return [...Map.groupBy(chosen.values(), ({ about }) => about).values()].flat();
}

export const describeFacts = (facts: ShownFact[]): string =>
  facts.map((fact) => `[${fact.label}] ${asMaterial(lineOf(fact))}`).join("\n");

/** A sentence of the draft, as the other side of a contradiction. */
export const draftEvidence = (
  place: Pick<PlacedFact, "documentId" | "blockId" | "sentence" | "chapter">,
): Evidence => ({
  source: clipToTokens(place.chapter, QUOTE_TOKENS / 4),
  documentId: place.documentId,
  blockId: place.blockId,
  quote: clipToTokens(place.sentence, QUOTE_TOKENS).trim(),
});
