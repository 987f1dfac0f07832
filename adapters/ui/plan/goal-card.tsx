import { Group } from "@mantine/core";
import { useState, type ReactNode } from "react";
import type { Goal } from "../../../domain/workflow/goal.ts";
import { describeMissing, type Critique } from "../../../domain/workflow/panel.ts";
import { Action, QuietAction } from "../controls/actions.tsx";
import { ModelText } from "../conversation/model-text.tsx";
import { useWorkspace } from "../services.ts";
import { DiscardAction } from "./discard-action.tsx";
import { BriefForm, OutlineForm } from "./goal-forms.tsx";
import { BriefView, OutlineView } from "./goal-views.tsx";

interface GoalProps {
  goal: Goal;
  critique: Critique | undefined;
}

/** An edit is stored whenever the writer leaves a field, so closing the window loses none of it. */
function GoalCard({
  goal,
  critique,
  isProposal,
  children,
}: GoalProps & { isProposal: boolean; children: ReactNode }) {
  const { planning } = useWorkspace();
  const [edited, setEdited] = useState<Goal>();
  const store = () => planning.edit(edited ?? goal, isProposal);
  const title = isProposal ? `Proposed ${goal.kind}` : `Your ${goal.kind}`;

  return (
    <article className="card plan" aria-label={title}>
      <h3>{title}</h3>
      {edited ? (
        <div className="plan" onBlur={() => void store()}>
          {edited.kind === "brief" ? (
            <BriefForm brief={edited.brief} onChange={(brief) => setEdited({ kind: "brief", brief })} />
          ) : (
            <OutlineForm
              outline={edited.outline}
              onChange={(outline) => setEdited({ kind: "outline", outline })}
            />
          )}
        </div>
      ) : goal.kind === "brief" ? (
        <BriefView brief={goal.brief} />
      ) : (
        <OutlineView outline={goal.outline} showsProgress={!isProposal} />
      )}
      {critique && (
        <details className="plan-critique">
          <summary>
            What the reviewers said. <span className="hint">{describeMissing(critique.missing)}</span>
          </summary>
          <ModelText text={critique.synthesis} />
        </details>
      )}
      <Group gap={6}>
        {!edited && children}
        {edited ? (
          <Action onClick={() => void store().then((isStored) => isStored && setEdited(undefined))}>
            Done
          </Action>
        ) : (
          <QuietAction onClick={() => setEdited(goal)}>Edit</QuietAction>
        )}
      </Group>
    </article>
  );
}

export function ProposedGoal({ goal, critique }: GoalProps) {
  const { planning } = useWorkspace();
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
  const { planning } = useWorkspace();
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
