import "./plan.css";
import { UnstyledButton } from "@mantine/core";
import { COMMANDS } from "../../../domain/workflow/command.ts";
import { ActivePhase, goalsOf } from "../../../domain/workflow/workflow.ts";
import { useObserved, useWorkspace } from "../services.ts";
import { AcceptedGoal } from "./goal-card.tsx";
import { WorkflowView } from "./workflow-view.tsx";

export default function PlanTab() {
  const { planning } = useWorkspace();
  const { plan, isWorking } = useObserved(planning.state);
  const { phase } = plan.workflow;
  const goals = goalsOf(plan).toReversed();

  return (
    <div className="plan">
      {phase !== "idle" && <WorkflowView phase={phase} workflow={plan.workflow} isWorking={isWorking} />}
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
            <UnstyledButton key={each} className="plan-choice" onClick={() => void planning.begin(each)}>
              <b>{COMMANDS[each].command}</b> <span className="hint">{COMMANDS[each].promise}</span>
            </UnstyledButton>
          ))}
        </>
      )}
    </div>
  );
}
