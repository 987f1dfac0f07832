import "./plan.css";
import { useEffect, useRef } from "react";
import { isEditOf } from "../../../../application/window/partner/goal-edits.ts";
import { LOADING } from "../../../../application/window/partner/planning.ts";
import { COMMANDS } from "../../../../domain/partner/workflow/command.ts";
import { ActivePhase, goalsOf } from "../../../../domain/partner/workflow/workflow.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";
import { AcceptedGoal } from "./goal-card.tsx";
import { GoalEditor } from "./goal-editor.tsx";
import { titleOf } from "./goal-views.tsx";
import { WorkflowView } from "./workflow-view.tsx";

export default function PlanTab() {
  const { planning, host } = usePartner();
  const state = useObserved(planning.state);
  const { plan, isWorking } = state;
  const { phase, asking, proposal } = plan.workflow;
  const goals = goalsOf(plan).toReversed();
  // An edit outlives the card that it began on.
  const strayEdits = useObserved(planning.edits.open).filter(
    (edit) =>
      !goals.some((goal) => isEditOf(edit, goal, false)) && !(proposal && isEditOf(edit, proposal, true)),
  );

  // What needs the writer is always at the top, above any accepted brief or outline.
  const top = useRef<HTMLDivElement>(null);
  const awaited = asking?.question ?? proposal?.kind;
  useEffect(() => {
    top.current?.parentElement?.scrollTo(0, 0);
  }, [phase, awaited]);

  return (
    <div ref={top} className="plan">
      {phase !== "idle" && <WorkflowView phase={phase} workflow={plan.workflow} isWorking={isWorking} />}
      {state !== LOADING &&
        strayEdits.map((edit) => <GoalEditor key={titleOf(edit.goal, edit.isProposal)} edit={edit} />)}
      {goals.map((goal) => (
        <AcceptedGoal
          key={goal.kind}
          goal={goal}
          critique={goal.kind === "outline" ? plan.critique : undefined}
        />
      ))}
      {phase === "idle" && (
        <>
          <p className="hint">
            {goals.length > 0
              ? "The partner reads with this in mind. To think again:"
              : "Work out what the piece is before you write it. The partner then reads with your plan in mind."}
          </p>
          {ActivePhase.options.map((each) => (
            <button
              key={each}
              className="card plan-choice"
              onClick={() => void host.ask("workflow.begin", { phase: each })}
            >
              <b>{COMMANDS[each].command}</b> <span className="hint">{COMMANDS[each].promise}</span>
            </button>
          ))}
        </>
      )}
    </div>
  );
}
