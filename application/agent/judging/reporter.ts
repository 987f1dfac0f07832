import { citedOf } from "../../../domain/evidence/evidence.ts";
import { cardsFrom, claimsFrom, factsFrom, type Card } from "../../../domain/partner/judging/conclusions.ts";
import type { Judgement } from "../../../domain/partner/judging/report.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import { tellsOfOutage } from "../../rpc/outage.ts";
import type { InboxLimit } from "../suggestion/inbox-limit.ts";

/** The point has been made, or the words have changed and will be read again. The model has nothing to mend. */
const HARMLESS = new Set(["stale", "already-open", "already-dismissed"]);

/** Turns what a model concluded of a page into facts of the book, entries in the ledger, and cards. */
export class Reporter {
  constructor(
    private readonly storage: AgentStorage,
    private readonly inboxLimit: Pick<InboxLimit, "admit">,
    private readonly modelName: () => string,
    private readonly newId: NewId,
  ) {}

  /** Gives what storage refused. It fails only if storage does, and the page then does not count as reviewed. */
  async record(judgements: Judgement[]): Promise<Result<string[]>> {
    const model = this.modelName();
    const results: Result<unknown>[] = [];
    for (const [page, ofPage] of Map.groupBy(judgements, (each) => each.page)) {
      const [facts, shown] = [factsFrom(ofPage), page.facts.map(({ id }) => id)];
      if (facts.length > 0)
        results.push(await this.storage("bookFacts.record", { documentId: page.documentId, facts, shown }));
    }
    for (const { page, evidence, ...claim } of claimsFrom(judgements)) {
      const { documentId, revision: readRevision } = page;
      const quotes = evidence.map(citedOf);
      results.push(
        await this.storage("claims.record", { ...claim, documentId, readRevision, quotes, model }),
      );
    }
    for (const card of cardsFrom(judgements)) results.push(await this.#propose(card, model));
    const refusals = results.flatMap((result) => (result.ok || HARMLESS.has(result.code) ? [] : result));
    return (
      refusals.find(({ code, message }) => code === "fault" || tellsOfOutage(message)) ??
      ok(refusals.map(({ message }) => message))
    );
  }

  async #propose({ page, rest, ...card }: Card, model: string): Promise<Result<string>> {
    const { documentId, revision: readRevision } = page;
    const proposal = { ...card, author: { kind: "model", name: model } as const };
    const command = { commandId: this.newId(), documentId, readRevision, proposal };
    const result = await this.inboxLimit.admit(async (isQueued) => {
      const made = await this.storage("suggestion.propose", { ...command, isQueued });
      return made.ok ? ok("") : made;
    });
    return rest && !result.ok && HARMLESS.has(result.code) ? this.#propose(rest, model) : result;
  }
}
