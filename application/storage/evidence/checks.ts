import { sayTheSame, type Finding } from "../../../domain/evidence/checks/finding.ts";
import { ok } from "../../../domain/result.ts";
import { nextTurn } from "../../async/next-turn.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Suggestions } from "../suggestion/suggestions.ts";

/** Makes the open built-in suggestions match what the checks find now: no more, and no fewer. */
export async function runChecks(
  { stores, analysis, newId }: StoragePorts,
  suggestions: Suggestions,
  { projectId, openInEachDocument: limit = Infinity }: StorageInput<"checks.run">,
) {
  /**
   * One commit a turn, so that a save never queues behind a run. Refusals are expected, and end nothing.
   * Gives the number of findings that are left for want of room.
   */
  async function settle(documentId: string, readRevision: number, findings: Finding[]): Promise<number> {
    const unsaid = new Set(findings);
    let open = 0;
    for (const suggestion of stores.suggestions.list(documentId, "open")) {
      if (suggestion.author.kind !== "check") continue;
      const finding = unsaid.values().find(({ proposal }) => sayTheSame(suggestion, proposal));
      if (finding) {
        unsaid.delete(finding);
        open++;
      } else {
        await nextTurn();
        suggestions.retract({ commandId: newId(), suggestionId: suggestion.id, readRevision });
      }
    }
    const proposals = Array.from(unsaid, ({ proposal }) => proposal);
    for (const [index, proposal] of proposals.entries()) {
      if (open >= limit) return suggestions.novel(documentId, proposals.slice(index)).length;
      await nextTurn();
      if (suggestions.propose({ commandId: newId(), documentId, proposal, readRevision }).ok) open++;
    }
    return 0;
  }

  const checked = await analysis.call("checks.find", { projectId });
  if (!checked.ok) return checked;
  const findings = Map.groupBy(checked.value.findings, ({ documentId }) => documentId);
  const waiting: Record<string, number> = {};
  for (const [documentId, readRevision] of Object.entries(checked.value.readRevision))
    waiting[documentId] = await settle(documentId, readRevision, findings.get(documentId) ?? []);
  return ok({ waiting });
}
