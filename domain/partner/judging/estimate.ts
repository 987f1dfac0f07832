import { z } from "zod";
import { MIN_RIVALS, type FactsToCompare } from "../../evidence/book-facts/comparison.ts";
import { MAX_REPLY_TOKENS, spendOf, type Price, type Spend } from "../budget.ts";
import { shareWindow } from "../reading/window.ts";
import { MAX_TOKENS_A_CLAIM } from "./excerpts.ts";

export const UnreadText = z.object({
  words: z.int(),
  tokens: z.int(),
  sentences: z.int(),
  documents: z.int(),
  hasSources: z.boolean(),
});
export type UnreadText = z.infer<typeof UnreadText>;

/** The prompt, the tool, the house rules, the lines that lead up to the page and the earlier facts. */
const FIXED_TOKENS_A_PAGE = 2_500;
const LABEL_TOKENS = 4;
/** A fact or a note for one sentence in three. With sources, a verdict on each as well. */
const REPLY_TOKENS_A_SENTENCE = { always: 20, withSources: 70 };
const SECOND_LOOK_TOKENS_A_SENTENCE = 200;

/** One sentence in three gives a fact of about 24 tokens. */
const FACTS_A_SENTENCE = 1 / 3;
const TOKENS_A_FACT = 24;

/** A new fact may be sent again with each of its closest rivals, and brings up to a request's worth of older ones. */
function tokensToCompare(sentences: number, facts: FactsToCompare, requestTokens: number): number {
  const fresh = Math.ceil(sentences * FACTS_A_SENTENCE);
  const older = Math.min(facts.knownTokens, fresh * requestTokens);
  return facts.waitingTokens + fresh * TOKENS_A_FACT * (1 + MIN_RIVALS) + older;
}

/** Enough for every sentence to be a claim with its full evidence. The budget holds a review to it. */
export function estimateReview(
  text: UnreadText,
  facts: FactsToCompare,
  windowTokens: number,
  price: Price,
): Spend {
  const { pageTokens, labelledPageTokens } = shareWindow(windowTokens);
  const claims = text.hasSources ? text.sentences : 0;
  const evidence = claims * MAX_TOKENS_A_CLAIM;
  const compared = tokensToCompare(text.sentences, facts, labelledPageTokens);
  // A page ends before the paragraph that would overfill it, so two in a row hold at least one page's worth.
  const pages =
    text.documents +
    Math.ceil((2 * text.tokens) / pageTokens + (evidence + 2 * compared) / labelledPageTokens);
  const sent =
    compared +
    text.tokens +
    text.sentences * LABEL_TOKENS +
    evidence +
    claims * SECOND_LOOK_TOKENS_A_SENTENCE;
  const replies =
    text.sentences * REPLY_TOKENS_A_SENTENCE.always + claims * REPLY_TOKENS_A_SENTENCE.withSources;
  // A request goes only if its longest reply would fit, so the last one needs that much to spare.
  return spendOf(sent + (pages + 1) * FIXED_TOKENS_A_PAGE, replies + MAX_REPLY_TOKENS, price);
}
