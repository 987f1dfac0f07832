import { sayTheSame, type Finding } from "../../../domain/evidence/checks/finding.ts";
import { isFaultOfOldText } from "../../../domain/library/source/rereading.ts";
import { ok } from "../../../domain/result.ts";
import { cautionedIfRecognised } from "../../../domain/suggestion/recognised-evidence.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { nextTurn } from "../../async/next-turn.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Suggestions } from "../suggestion/suggestions.ts";

/** So few that a save never queues long behind one commit. */
const CARDS_A_COMMIT = 25;

/** Makes the open built-in suggestions match what the checks find now: no more, and no fewer. */
export async function runChecks(
  { stores, analysis }: StoragePorts,
  suggestions: Suggestions,
  { projectId, openInEachDocument: limit = Infinity }: StorageInput<"checks.run">,
) {
  /** Refusals are expected, and end nothing. Gives the number of findings that are left for want of room. */
  async function settle(documentId: string, readRevision: number, findings: Finding[]): Promise<number> {
    // As storage will keep them, or they would never be the same as their cards.
    const unsaid = new Set(findings.map(({ proposal }) => cautionedIfRecognised(proposal)));
    const byBlock = Map.groupBy(unsaid, ({ anchor }) => anchor.blockId);
    const cards = stores.suggestions.list(documentId, "open").filter(({ author }) => author.kind === "check");
    const mended: Suggestion[] = [];
    for (const card of cards) {
      const same = byBlock
        .get(card.anchor.blockId)
        ?.find((each) => unsaid.has(each) && sayTheSame(card, each));
      if (same) unsaid.delete(same);
      else mended.push(card);
    }
    let room = limit - (cards.length - mended.length);
    while (mended.length > 0) {
      await nextTurn();
      suggestions.retractAll(mended.splice(0, CARDS_A_COMMIT), readRevision);
    }
    const waiting = suggestions.novel(documentId, [...unsaid]);
    while (waiting.length > 0 && room > 0) {
      await nextTurn();
      const batch = waiting.splice(0, Math.min(room, CARDS_A_COMMIT));
      room -= suggestions.proposeAll(documentId, batch, readRevision);
    }
    return waiting.length;
  }

  const checked = await analysis.call("checks.find", { projectId });
  if (!checked.ok) return checked;
  const sources = new Map(stores.sources.list(projectId).map((source) => [source.id, source]));
  const fair = checked.value.findings.filter(({ proposal }) => {
    const source = sources.get(proposal.evidence[0]?.sourceId ?? "");
    return !source || !isFaultOfOldText(proposal, source);
  });
  const findings = Map.groupBy(fair, ({ documentId }) => documentId);
  const waiting: Record<string, number> = {};
  for (const [documentId, readRevision] of Object.entries(checked.value.readRevision))
    waiting[documentId] = await settle(documentId, readRevision, findings.get(documentId) ?? []);
  return ok({ waiting });
}
