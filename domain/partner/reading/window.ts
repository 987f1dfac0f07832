/** Every request pays for the whole conversation, so it is kept short even where the model could hold more. */
const MAX_CONVERSATION_TOKENS = 32_000;
const MAX_PAGE_TOKENS = 3_000;
const MAX_EDIT_PAGE_TOKENS = 1_400;
/** About twenty claims with their evidence. More would make a reply long, and a model careless. */
const MAX_LABELLED_PAGE_TOKENS = 8_000;
/** Below this, the prompt and the tools take much of the window, and all else must make way for a page. */
const MIN_ROOMY_WINDOW_TOKENS = 16_000;

/** A summary costs a request or two and the cache, and pays for that over about this many cycles. */
const RESTS_BETWEEN_SUMMARIES = 10;

export interface SummaryPoint {
  /** The size at which the conversation is summarised. */
  compactAtTokens: number;
  keepRecentTokens: number;
}

/** How a model's context window is shared out. */
export interface WindowShares extends SummaryPoint {
  /** The most that one page, or one result of any tool, may take. */
  pageTokens: number;
  /** The most for a page with its evidence, in a request that has no history. */
  labelledPageTokens: number;
  /** The most for a page with its evidence, in a cycle. */
  cyclePageTokens: number;
  /** The most for a page around an edit or a question. */
  editPageTokens: number;
  /** The most for each thing that stays in view beside the pages: notes, goals, house rules. */
  standingTokens: number;
  pagesPerCycle: number;
}

export const isCramped = (windowTokens: number): boolean => windowTokens < MIN_ROOMY_WINDOW_TOKENS;

export function shareWindow(windowTokens: number): WindowShares {
  const compactAtTokens = Math.min(MAX_CONVERSATION_TOKENS, Math.floor(windowTokens * 0.85));
  const pageTokens = Math.min(MAX_PAGE_TOKENS, Math.floor(windowTokens / 9));
  const pagesPerCycle = compactAtTokens === MAX_CONVERSATION_TOKENS ? 3 : 1;
  const keepRecentTokens = Math.floor(pageTokens * (pagesPerCycle + 0.25));
  const standingTokens = isCramped(windowTokens) ? Math.floor(pageTokens / 2) : pageTokens;
  const editPageTokens = Math.min(pageTokens, MAX_EDIT_PAGE_TOKENS);
  const labelledPageTokens = Math.min(MAX_LABELLED_PAGE_TOKENS, Math.floor(windowTokens / 3));
  const cyclePageTokens = isCramped(windowTokens)
    ? pageTokens
    : Math.min(MAX_LABELLED_PAGE_TOKENS, Math.floor(compactAtTokens / 5));
  return {
    pageTokens,
    cyclePageTokens,
    labelledPageTokens,
    editPageTokens,
    standingTokens,
    pagesPerCycle,
    compactAtTokens,
    keepRecentTokens,
  };
}

/**
 * Finished cycles are dead weight in every later request, so now and then a partner that comes to rest is
 * summarised whatever the conversation's size. `rests` counts those since the last summary, this one included.
 */
export function summaryPointAtRest(rests: number, windowTokens: number): SummaryPoint {
  const shares = shareWindow(windowTokens);
  if (rests % RESTS_BETWEEN_SUMMARIES > 0) return shares;
  return { compactAtTokens: 0, keepRecentTokens: Math.floor(shares.pageTokens / 3) };
}
