import { z } from "zod";
import { Id } from "../identity.ts";
import { LedgerEntry } from "./claim.ts";

/** How a claim is shown, from the most pressing to the least. */
export const Mark = z.enum(["contradicted", "not_found", "partly_supported", "stale", "supported"]);
export type Mark = z.infer<typeof Mark>;

export const markOf = ({ standing, verdict }: LedgerEntry): Mark =>
  standing === "current" ? verdict : "stale";

/** A sentence that has changed is no longer the one that was doubted. */
export const isInDoubt = (entry: LedgerEntry): boolean =>
  entry.standing !== "sentence-changed" && markOf(entry) !== "supported";

/** Its sentence is as it was, so reading the draft would never bring it back to the partner. */
export const isDue = ({ standing }: LedgerEntry): boolean =>
  standing === "reopened" || standing === "source-removed";

export const LedgerQuery = z.object({
  /** The document on the page. */
  documentId: Id,
  isWholeProject: z.boolean(),
  mark: Mark.optional(),
  limit: z.int().nonnegative(),
});
export type LedgerQuery = z.infer<typeof LedgerQuery>;

export const LedgerPage = z.object({
  entries: z.array(LedgerEntry),
  counts: z.partialRecord(Mark, z.int()),
  /** The most pressing mark of each block of the document on the page, by the partner's verdicts alone. */
  margin: z.record(Id, Mark),
});
export type LedgerPage = z.infer<typeof LedgerPage>;

export function pageOf(
  ledger: LedgerEntry[],
  { documentId, isWholeProject, mark, limit }: LedgerQuery,
): LedgerPage {
  const here = ledger.filter((entry) => entry.documentId === documentId);
  const byMark = Map.groupBy(isWholeProject ? ledger : here, markOf);
  const margin = Mark.options
    .toReversed()
    .flatMap((each) =>
      here
        .filter((entry) => !entry.isOnDevice && markOf(entry) === each)
        .map(({ blockId }) => [blockId, each]),
    );
  return {
    entries: (mark ? [mark] : Mark.options).flatMap((each) => byMark.get(each) ?? []).slice(0, limit),
    counts: Object.fromEntries([...byMark].map(([each, entries]) => [each, entries.length])),
    margin: Object.fromEntries(margin),
  };
}
