import { sayTheSame, type Finding } from "../../../domain/evidence/checks/finding.ts";
import { ok } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import { nextTurn } from "../../async/next-turn.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Stores } from "../ports.ts";
import type { Suggestions } from "../suggestion/suggestions.ts";

/** Makes the open built-in suggestions match what the checks find now: no more, and no fewer. */
export class Checks {
  readonly #queue = new SerialQueue();

  constructor(
    private readonly stores: Stores,
    private readonly suggestions: Suggestions,
    private readonly analysis: Analysis,
    private readonly newId: NewId,
  ) {}

  run(request: StorageInput<"checks.run">) {
    return this.#queue.run(() => this.#run(request));
  }

  async #run({ projectId, openInEachDocument = Infinity }: StorageInput<"checks.run">) {
    const checked = await this.analysis.call("checks.find", { projectId });
    if (!checked.ok) return checked;
    const findings = Map.groupBy(checked.value.findings, ({ documentId }) => documentId);
    const waiting: Record<string, number> = {};
    for (const [documentId, readRevision] of Object.entries(checked.value.readRevision)) {
      waiting[documentId] = await this.#settle(
        documentId,
        readRevision,
        findings.get(documentId) ?? [],
        openInEachDocument,
      );
    }
    return ok({ waiting });
  }

  /**
   * One commit a turn, so that a save never queues behind a run. Refusals are expected, and end nothing.
   * Gives the number of findings that are left for want of room.
   */
  async #settle(
    documentId: string,
    readRevision: number,
    findings: Finding[],
    limit: number,
  ): Promise<number> {
    const unsaid = new Set(findings);
    let open = 0;
    for (const suggestion of this.stores.suggestions.list(documentId, "open")) {
      if (suggestion.author.kind !== "check") continue;
      const finding = unsaid.values().find(({ proposal }) => sayTheSame(suggestion, proposal));
      if (finding) {
        unsaid.delete(finding);
        open++;
      } else {
        await nextTurn();
        this.suggestions.retract({ commandId: this.newId(), suggestionId: suggestion.id, readRevision });
      }
    }
    const proposals = Array.from(unsaid, ({ proposal }) => proposal);
    for (const [index, proposal] of proposals.entries()) {
      if (open >= limit) return this.suggestions.novel(documentId, proposals.slice(index)).length;
      await nextTurn();
      if (this.suggestions.propose({ commandId: this.newId(), documentId, proposal, readRevision }).ok)
        open++;
    }
    return 0;
  }
}
