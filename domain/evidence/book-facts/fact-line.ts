import { clipToTokens, estimateTokens } from "../../manuscript/text/tokens.ts";
import { wordingOf, type PlacedFact } from "./book-fact.ts";

const CHAPTER_TOKENS = 6;
const LABEL_TOKENS = 3;

/** As a model is shown it. */
export const lineOf = (fact: PlacedFact): string =>
  `(${clipToTokens(fact.chapter, CHAPTER_TOKENS).trim()}) ${wordingOf(fact)}`;

export const tokensOfFact = (fact: PlacedFact): number => estimateTokens(lineOf(fact)) + LABEL_TOKENS;
