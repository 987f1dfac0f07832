import { Button } from "@mantine/core";
import type { LoopStatus } from "../../../domain/loop/loop.ts";
import { useObserved, useWorkspace } from "../services.ts";
import { ReviewAllButton, ReviewProgress } from "./review-all.tsx";
import { SetUpModelButton } from "../models/set-up-button.tsx";

const EXPLANATIONS: Partial<Record<LoopStatus, string>> = {
  stopped: "Nothing is read or sent until you start it or ask.",
  working: "Reading your draft.",
  waiting: "It will read on when you pause.",
};

const HELD = "It is attending only to what you asked.";

export function PartnerStatus() {
  const { feed, partner } = useWorkspace();
  const state = useObserved(feed.partner);
  const isRunning = state !== undefined && state.status !== "offline" && state.status !== "stopped";

  return (
    <header className="partner-status">
      <h2>Partner</h2>
      <ReviewAllButton disabled={!state || state.status === "offline"} />
      <Button
        size="xs"
        variant={isRunning ? "default" : "filled"}
        disabled={!state || state.status === "offline"}
        onClick={() => void (isRunning ? partner.stop() : partner.start())}
      >
        {isRunning ? "Stop Agent" : "Start Agent"}
      </Button>
      <p className="hint" role="status" data-status={state?.status}>
        <strong>{state?.status ?? "loading"}</strong>{" "}
        {state && (state.diagnostic ?? (state.isHeld ? HELD : EXPLANATIONS[state.status]))}
      </p>
      {state?.status === "offline" && <SetUpModelButton />}
      {state?.review && <ReviewProgress {...state.review} />}
    </header>
  );
}
