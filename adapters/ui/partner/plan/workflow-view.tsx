import { Group, Loader } from "@mantine/core";
import { Reviewer } from "../../../../domain/partner/workflow/panel.ts";
import {
  isPartnersTurn,
  needsPanel,
  type ActivePhase,
  type Workflow,
} from "../../../../domain/partner/workflow/workflow.ts";
import { Action } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";
import { ModelText } from "../conversation/model-text.tsx";
import { DiscardAction } from "./discard-action.tsx";
import { ProposedGoal } from "./goal-card.tsx";
import { QuestionCard } from "./question-card.tsx";

interface WorkflowViewProps {
  phase: ActivePhase;
  workflow: Workflow;
  isWorking: boolean;
}

function doing(workflow: Workflow): string {
  if (!needsPanel(workflow)) return workflow.critique ? "Revising the outline." : "Thinking it over.";
  const reports = Object.keys(workflow.reports).length;
  const all = Reviewer.options.length;
  return reports < all ? `Reviewers: ${reports} of ${all} have reported.` : "Reconciling the reports.";
}

export function WorkflowView({ phase, workflow, isWorking }: WorkflowViewProps) {
  const { host, chat } = usePartner();
  const { asking, proposal, problem, critique, said } = workflow;
  const last = useObserved(chat.messages).findLast(({ text }) => text);
  const remark = last?.author === "partner" && !last.suggestionId ? last.text : undefined;
  const isStalled = !isWorking && (isPartnersTurn(workflow) || !(asking || proposal));

  return (
    <section className="plan" aria-label="Workflow">
      <Group justify="space-between" pl={4}>
        <h3 className="plan-phase">{phase}</h3>
        <DiscardAction
          warning={said.length > 0 || proposal ? "Discard the work so far?" : undefined}
          onClick={() => void host.ask("workflow.cancel", null)}
        >
          Cancel
        </DiscardAction>
      </Group>
      {remark && <ModelText text={remark} />}
      {isWorking && !asking && (
        <Group gap={8} pl={4} wrap="nowrap">
          <Loader type="dots" size={18} color="gray" aria-hidden />
          <p className="hint">{doing(workflow)}</p>
        </Group>
      )}
      {isStalled && (
        <div className="card plan">
          <p role={problem && "alert"}>
            {problem ?? "This is paused. Resume it, or write to the partner below."}
          </p>
          <Action variant="filled" w="fit-content" onClick={() => void host.ask("workflow.resume", null)}>
            Resume
          </Action>
        </div>
      )}
      {asking && <QuestionCard key={asking.question} {...asking} />}
      {proposal && <ProposedGoal goal={proposal} critique={critique} />}
    </section>
  );
}
