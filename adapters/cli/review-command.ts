import type { PartnerState } from "../../application/contracts/partner.ts";
import type { Host } from "../../application/host/host.ts";
import { describeSpend } from "../../domain/partner/budget.ts";
import { orFail, type CommandPorts, type CommonOptions } from "./context.ts";
import { printSuggestions } from "./suggestion-report.ts";
import { showProgress } from "./terminal.ts";

export interface ReviewOptions extends CommonOptions {
  all?: boolean;
  json?: boolean;
}

function rested({ partner }: Host): Promise<PartnerState> {
  return new Promise((resolve) => {
    const check = (state: PartnerState | undefined) => {
      if (state && state.status !== "working") resolve(state);
      else if (state?.review)
        showProgress(`Reviewed ${state.review.readWords} of ${state.review.totalWords} words…`);
    };
    partner.subscribe(check);
    check(partner.get());
  });
}

/** Said at the outset, while Ctrl+C still saves nearly all of it. */
async function announceBudget({ agent }: Host): Promise<void> {
  const estimate = await agent.call("review.estimate", null);
  if (!estimate.ok || estimate.value.words === 0 || !process.stderr.isTTY) return;
  const { words, budget } = estimate.value;
  console.error(`Reviewing ${words.toLocaleString("en")} words, for at most ${describeSpend(budget)}.`);
}

export async function review({ host }: CommandPorts, options: ReviewOptions): Promise<void> {
  orFail(await host.start(options.project));
  orFail(await host.loadPi());
  const snapshot = async () =>
    orFail(await host.storage.call("project.snapshot", { projectId: host.project.projectId }));
  const documentId = (await snapshot()).project.openDocumentId;

  if (options.all) await announceBudget(host);
  showProgress("The partner is reading…");
  orFail(
    await host.agent.call("partner.start", options.all ? { type: "all" } : { type: "caret", documentId }),
  );
  const { status, diagnostic, isHeld } = await rested(host);
  if (isHeld && status === "waiting")
    throw new Error("A workflow is open in this project. Finish or cancel it in the Plan tab.");
  if (status !== "offline") printSuggestions(await snapshot(), options.json);
  if (status !== "waiting") throw new Error(`${status}: ${diagnostic ?? "the partner did not finish."}`);
}
