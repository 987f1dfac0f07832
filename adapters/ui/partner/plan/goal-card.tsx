import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { isEditOf } from "../../../../application/window/partner/goal-edits.ts";
import type { Goal } from "../../../../domain/partner/workflow/goal.ts";
import { describeMissing, type Critique } from "../../../../domain/partner/workflow/panel.ts";
import { Action, QuietAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";
import { ModelText } from "../conversation/model-text.tsx";
import { DiscardAction } from "./discard-action.tsx";
import { GoalEditor } from "./goal-editor.tsx";
import { GoalView, titleOf } from "./goal-views.tsx";

interface GoalProps {
  goal: Goal;
  critique: Critique | undefined;
}

function GoalCard({
  goal,
  critique,
  isProposal,
  children,
}: GoalProps & { isProposal: boolean; children: ReactNode }) {
  const { edits } = usePartner().planning;
  const edit = useObserved(edits.open).find((each) => isEditOf(each, goal, isProposal));
  const remarks = critique && (
    <details className="plan-critique">
      <summary>
        What the reviewers said. <span className="hint">{describeMissing(critique.missing)}</span>
      </summary>
      <ModelText text={critique.synthesis} />
    </details>
  );
  if (edit) return <GoalEditor edit={edit}>{remarks}</GoalEditor>;

  const title = titleOf(goal, isProposal);
  return (
    <article className="card plan" aria-label={title}>
      <h3>{title}</h3>
      <GoalView goal={goal} showsProgress={!isProposal} />
      {remarks}
      <Group gap={6}>
        {children}
        <QuietAction onClick={() => edits.begin(goal, isProposal)}>Edit</QuietAction>
      </Group>
    </article>
  );
}

export function ProposedGoal({ goal, critique }: GoalProps) {
  const { planning } = usePartner();
  return (
    <GoalCard goal={goal} critique={critique} isProposal>
      <Action variant="filled" onClick={() => planning.accept(goal)}>
        Accept
      </Action>
      {goal.kind === "brief" && (
        <>
          <Action onClick={() => planning.accept(goal, "planning")}>Accept and plan</Action>
          <Action onClick={() => planning.accept(goal, "ultraplanning")}>Accept and ultraplan</Action>
        </>
      )}
    </GoalCard>
  );
}

export function AcceptedGoal({ goal, critique }: GoalProps) {
  const { planning } = usePartner();
  return (
    <GoalCard goal={goal} critique={critique} isProposal={false}>
      {goal.kind === "outline" && (
        <Action onClick={() => planning.insertHeadings(goal.outline)}>Insert as headings</Action>
      )}
      <DiscardAction warning="Remove for good?" onClick={() => planning.setAside(goal.kind)}>
        Remove
      </DiscardAction>
    </GoalCard>
  );
}
