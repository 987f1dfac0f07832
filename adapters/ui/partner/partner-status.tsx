import { Button } from "@mantine/core";
import type { PartnerState } from "../../../application/contracts/partner.ts";
import type { LoopStatus } from "../../../domain/partner/loop.ts";
import { commandFor } from "../../../domain/partner/workflow/command.ts";
import type { Phase } from "../../../domain/partner/workflow/workflow.ts";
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
  if (diagnostic) return diagnostic;
  if (phase !== "idle") return `Reading pauses for ${commandFor(phase)}.`;
  return isHeld ? "Answering you." : EXPLANATIONS[status];
}

export function PartnerStatus() {
  const { feed, host, startAtCaret, planning, layout } = usePartner();
  const state = useObserved(feed.partner);
  const { phase } = useObserved(planning.state).plan.workflow;
  const isRunning = state !== undefined && state.status !== "offline" && state.status !== "stopped";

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
        <strong>{state?.status ?? "loading"}</strong> {state && explain(state, phase)}
      </p>
      {state?.status === "offline" && (
        <Button
          size="xs"
          variant="light"
          style={{ gridColumn: "1 / -1" }}
          onClick={() => layout.settingsSection.set("Models")}
        >
          Set up a model
        </Button>
      )}
      <ReviewProgress running={state?.review} />
    </header>
  );
}
