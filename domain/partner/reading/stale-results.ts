import { estimateTokens } from "../../manuscript/text/tokens.ts";

/** Constant, since a stub that told its age would change the cached prompt with every request. */
export const OLD_RESULT_STUB = "(An old result, removed to save room. Call the tool again if you need it.)";
const OLD_PAGE_STUB = "(An old page, removed.)";
/** A labelled page stands last in its message, under this line. */
export const PAGE_HEADING = "Page to check:";
const LABELLED_PAGE = new RegExp(`^${PAGE_HEADING}\\n.*`, "ms");

const LOOK_UPS = new Set([
  "read",
  "grep",
  "find",
  "ls",
  "read_document",
  "search_sources",
  "list_suggestions",
  "subagent",
]);
const MIN_WORTHWHILE_TOKENS = 60;

/** An `opening` begins a run. A `turn` is a reply or a tool's result, which has `tool`. */
export interface HistoryEntry {
  type: "opening" | "turn" | "other";
  text: string;
  tool?: string;
}

export const withoutPage = (text: string): string => text.replace(LABELLED_PAGE, OLD_PAGE_STUB);

/** The entries of cycles before the last run. What those found is in storage, and their labels mean nothing now. */
export function oldCycles(history: HistoryEntry[]): Set<number> {
  const openings = history.flatMap(({ type }, index) => (type === "opening" ? index : []));
  const old = new Set<number>();
  let isCycle = false;
  for (const [index, { type, text }] of history.slice(0, openings.at(-2) ?? 0).entries()) {
    if (type === "opening") isCycle = LABELLED_PAGE.test(text);
    if (isCycle && type !== "other") old.add(index);
  }
  return old;
}

/**
 * The shorter text of each entry that has one, by its index. A labelled page goes as the next run starts, since
 * its labels are used again. Look-ups go a run later, and each removal costs the provider's cache from that point
 * on, so they wait until a run starts with `batchTokens` to gain. A decision depends only on what came before it,
 * so a longer history never undoes one.
 */
export function staleResults(history: HistoryEntry[], batchTokens: number): Map<number, string> {
  const stubs = new Map<number, string>();
  const lastOpening = history.findLastIndex(({ type }) => type === "opening");
  let kept: { index: number; run: number; tokens: number }[] = [];
  let run = 0;

  for (const [index, { type, text, tool = "" }] of history.entries()) {
    if (LABELLED_PAGE.test(text)) {
      if (index < lastOpening) stubs.set(index, withoutPage(text));
    } else if (LOOK_UPS.has(tool)) {
      const tokens = estimateTokens(text);
      if (tokens >= MIN_WORTHWHILE_TOKENS) kept.push({ index, run, tokens });
    }
    if (type !== "opening") continue;
    const stale = kept.filter((result) => result.run < run);
    run++;
    if (stale.reduce((sum, { tokens }) => sum + tokens, 0) < batchTokens) continue;
    for (const result of stale) stubs.set(result.index, OLD_RESULT_STUB);
    kept = kept.filter((result) => !stubs.has(result.index));
  }
  return stubs;
}
