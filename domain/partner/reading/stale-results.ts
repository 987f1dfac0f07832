import { estimateTokens } from "../../manuscript/text/tokens.ts";

/** Constant, since a stub that told its age would change the cached prompt with every request. */
export const OLD_RESULT_STUB = "(An old result, removed to save room. Call the tool again if you need it.)";
export const SUPERSEDED_STUB = "(An old reading, removed because you have read this text again since.)";

const LOOK_UPS = new Set(["read", "grep", "find", "ls", "search_sources", "list_suggestions", "subagent"]);
const MIN_WORTHWHILE_TOKENS = 60;

/** The blocks that a page shows in full. One shown as context has more than its handle in the brackets. */
const handlesIn = (page: string): string[] => page.match(/^\[[\w-]+\]/gm) ?? [];

export type HistoryEntry =
  { type: "prompt" } | { type: "result"; tool: string; text: string } | { type: "other" };

/**
 * The stub for each result that can go, by its index: a look-up from before the last run, or a page whose
 * every block has been read again. Each removal costs the provider's cache from that point on, so they wait
 * until a run starts with `batchTokens` to gain. A decision depends only on what came before it, so a longer
 * history never undoes one.
 */
export function staleResults(history: HistoryEntry[], batchTokens: number): Map<number, string> {
  const stubs = new Map<number, string>();
  let kept: { index: number; run: number; tokens: number; handles: string[] | undefined }[] = [];
  const lastReadIndex = new Map<string, number>();
  let run = 0;

  for (const [index, entry] of history.entries()) {
    if (entry.type === "result") {
      const handles = entry.tool === "read_document" ? handlesIn(entry.text) : undefined;
      for (const handle of handles ?? []) lastReadIndex.set(handle, index);
      const tokens = estimateTokens(entry.text);
      if (tokens >= MIN_WORTHWHILE_TOKENS && (handles?.length || LOOK_UPS.has(entry.tool))) {
        kept.push({ index, run, tokens, handles });
      }
    } else if (entry.type === "prompt" && history[index - 1]?.type !== "prompt") {
      const stale = kept.filter((result) =>
        result.handles
          ? result.handles.every((handle) => lastReadIndex.get(handle) !== result.index)
          : result.run < run,
      );
      run++;
      if (stale.reduce((sum, { tokens }) => sum + tokens, 0) < batchTokens) continue;
      for (const result of stale) stubs.set(result.index, result.handles ? SUPERSEDED_STUB : OLD_RESULT_STUB);
      kept = kept.filter((result) => !stubs.has(result.index));
    }
  }
  return stubs;
}
