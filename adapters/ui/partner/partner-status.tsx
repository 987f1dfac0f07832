import { Button } from "@mantine/core";
import { useState } from "react";
import type { PartnerState } from "../../../application/contracts/partner.ts";
import { MAX_CYCLES, type LoopStatus } from "../../../domain/partner/loop.ts";
import { NO_MODEL_YET } from "../../../domain/partner/model-choice.ts";
import { commandFor } from "../../../domain/partner/workflow/command.ts";
import type { Phase } from "../../../domain/partner/workflow/workflow.ts";
import { TextAction } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { usePartner } from "./context.ts";
import { ReviewAllButton } from "./review-all.tsx";
import { ReviewProgress } from "./review-progress.tsx";

const EXPLANATIONS: Partial<Record<LoopStatus, string>> = {
  stopped: "Nothing is sent until you ask.",
  working: "Reading your draft.",
  waiting: "It will read on when you pause.",
};

function explain({ status, diagnostic, isHeld }: PartnerState, phase: Phase): string | undefined {
  // Kept to one line, so that nothing below moves when it appears just after launch.
  if (diagnostic?.startsWith(NO_MODEL_YET)) return NO_MODEL_YET;
  if (diagnostic) return diagnostic;
  if (phase !== "idle") return `Reading pauses for ${commandFor(phase)}.`;
  return isHeld ? "Answering you." : EXPLANATIONS[status];
}

export function PartnerStatus() {
  const { feed, host, startAtCaret, planning, layout, harness, wantsReview } = usePartner();
  const state = useObserved(feed.partner);
  const { phase } = useObserved(planning.state).plan.workflow;
  const isRunning = state !== undefined && state.status !== "offline" && state.status !== "stopped";
  const { delay } = useObserved(harness.status);
  // Retry takes up the work that failed, and a failed review has ended by then.
  const [wasReviewing, setWasReviewing] = useState(false);
  if (state?.status === "working" && wasReviewing !== Boolean(state.review)) setWasReviewing(!wasReviewing);
  const retry = () => (wasReviewing ? wantsReview.set(true) : void startAtCaret());
  const hasFailed = state?.status === "error" || (state?.status === "capped" && state.cycles >= MAX_CYCLES);

  return (
    <header className="partner-status">
      <h2>Partner</h2>
      <ReviewAllButton disabled={!state || state.status === "offline" || phase !== "idle"} />
      <Button
        size="xs"
        variant={isRunning ? "default" : "filled"}
        disabled={!state || state.status === "offline"}
        onClick={() => void (isRunning ? host.ask("partner.stop", null) : startAtCaret())}
      >
        {isRunning ? "Stop Agent" : "Start Agent"}
      </Button>
      <p className="hint" role="status" data-status={state?.status}>
        <strong>{state?.status ?? "loading"}</strong> {delay ?? (state && explain(state, phase))}{" "}
        {state?.status === "offline" && (
          <TextAction onClick={() => layout.settingsSection.set("Models")}>Set up a model</TextAction>
        )}
        {hasFailed && <TextAction onClick={retry}>Retry</TextAction>}
      </p>
      <ReviewProgress running={state?.review} />
    </header>
  );
}
