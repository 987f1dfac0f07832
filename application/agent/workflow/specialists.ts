import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { dossierOf } from "../../../domain/partner/workflow/guidance.ts";
import {
  ATTEMPTS,
  checkQuorum,
  missingFrom,
  reviewTask,
  SYNTHESISER,
  synthesisTask,
} from "../../../domain/partner/workflow/panel.ts";
import type { Result } from "../../../domain/result.ts";
import type { Delegator } from "../delegation/delegator.ts";
import { CANCELLED } from "../loop/session-lock.ts";
import type { PlanKeeper } from "./plan-keeper.ts";

const RESEARCH_TASK =
  "A writer is about to plan a piece from the files in sources/. Survey them: what each covers and is good for, " +
  "where they disagree, and what they leave out.";

/** The subagents that a workflow calls on. Code decides who is asked and how often; no prompt does. */
export class Specialists {
  constructor(
    private readonly delegator: Pick<Delegator, "delegate">,
    private readonly keeper: PlanKeeper,
    private readonly shares: () => WindowShares,
  ) {}

  /** A brief can be written without findings, so a failure is only something for the partner to know. */
  async research(signal: AbortSignal): Promise<Result<null>> {
    const report = await this.#ask("researcher", `${RESEARCH_TASK}\n\n${this.#dossier()}`, signal);
    if (signal.aborted) return CANCELLED;
    const findings = report.ok ? report.value : `None: ${report.message}`;
    return this.keeper.apply({ type: "noteFindings", findings });
  }

  /** Each report is stored as it comes in, so that going on after a failure or a restart asks only the rest. */
  async examineDraft(signal: AbortSignal): Promise<Result<null>> {
    const dossier = this.#dossier();
    const outcomes = await Promise.all(
      missingFrom(this.keeper.workflow.reports).map(async (reviewer) => {
        const report = await this.#askWithRetry(reviewer, reviewTask(dossier), signal);
        return report.ok
          ? this.keeper.apply({ type: "noteReports", reports: { [reviewer]: report.value } })
          : report;
      }),
    );
    if (signal.aborted) return CANCELLED;
    const { reports } = this.keeper.workflow;
    const quorum = checkQuorum(reports, outcomes.findLast((outcome) => !outcome.ok)?.message ?? "");
    if (!quorum.ok) return quorum;

    const task = synthesisTask(dossier, reports, this.shares().compactAtTokens / 12);
    const synthesis = await this.#askWithRetry(SYNTHESISER, task, signal);
    if (!synthesis.ok) return synthesis;
    return this.keeper.apply({
      type: "noteSynthesis",
      synthesis: synthesis.value,
      maxTokens: this.shares().pageTokens,
    });
  }

  #dossier(): string {
    return dossierOf(this.keeper.plan.get(), this.shares().pageTokens);
  }

  async #askWithRetry(agent: string, task: string, signal: AbortSignal): Promise<Result<string>> {
    for (let attempt = 1; ; attempt++) {
      const report = await this.#ask(agent, task, signal);
      if (signal.aborted) return CANCELLED;
      if (report.ok || attempt === ATTEMPTS) return report;
    }
  }

  async #ask(agent: string, task: string, signal: AbortSignal): Promise<Result<string>> {
    const reports = await this.delegator.delegate({ agent, task }, signal);
    return reports.ok ? reports.value[0]!.outcome : reports;
  }
}
