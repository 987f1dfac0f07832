import { Group } from "@mantine/core";
import { useRef, type ReactNode } from "react";
import { targetOf, type GoalEdit } from "../../../../domain/partner/workflow/goal-edit.ts";
import { Action, QuietAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";
import { BriefForm, OutlineForm } from "./goal-forms.tsx";
import { GoalView, titleOf } from "./goal-views.tsx";

/** A brief or an outline as a form. It keeps the writer's words whatever becomes of the goal beneath it. */
export function GoalEditor({ edit, children }: { edit: GoalEdit; children?: ReactNode }) {
  const { edits, state } = usePartner().planning;
  const { isStale, present } = targetOf(edit, useObserved(state).plan);
  const card = useRef<HTMLElement>(null);
  const { goal } = edit;
  const title = titleOf(goal, edit.isProposal);

  function store() {
    const overLimit = card.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    if (overLimit) overLimit.focus();
    else void (isStale ? edits.overwrite(edit) : edits.finish(edit));
  }

  return (
    <article ref={card} className="card plan" aria-label={title}>
      <h3>{title}</h3>
      {goal.kind === "brief" ? (
        <BriefForm
          value={goal.brief}
          onChange={(brief) => edits.update({ ...edit, goal: { ...goal, brief } })}
        />
      ) : (
        <OutlineForm
          value={goal.outline}
          onChange={(outline) => edits.update({ ...edit, goal: { ...goal, outline } })}
        />
      )}
      {children}
      {isStale && present && (
        <details className="plan-critique">
          <summary>The {goal.kind} as it stands now</summary>
          <GoalView goal={present} showsProgress={false} />
        </details>
      )}
      <footer className="plan plan-actions">
        {isStale && (
          <p role="alert" className="plan-warning">
            {present
              ? `The ${goal.kind} has changed since you began this edit. Nothing has been overwritten.`
              : `The ${goal.kind} that you began to edit is gone. You can keep your version.`}
          </p>
        )}
        <Group gap={6}>
          {/* Another button, so that a key or a click that was meant for Done cannot overwrite. */}
          <Action key={String(isStale)} onClick={store}>
            {!isStale ? "Done" : present ? "Replace it with mine" : "Keep mine"}
          </Action>
          <QuietAction onClick={() => edits.cancel(edit)}>Cancel</QuietAction>
        </Group>
      </footer>
    </article>
  );
}
