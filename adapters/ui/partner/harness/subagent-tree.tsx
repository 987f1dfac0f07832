import "./harness.css";
import type { Branch } from "../../../../domain/partner/delegation/tree.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";

const STATE_WORDS: Record<Branch["state"], string> = {
  queued: "waiting its turn",
  working: "working",
  delegating: "delegating",
  done: "done",
  failed: "failed",
};

/** The subagents at work, and any agent file that could not be used. Like Activity, it is not announced. */
export function SubagentTree() {
  const { branches, agentFaults } = useObserved(usePartner().harness.status);
  if (branches.length + agentFaults.length === 0) return null;
  return (
    <section className="subagent-tree" aria-label="Subagents">
      {agentFaults.map((fault) => (
        <p key={fault} className="hint">
          {fault}
        </p>
      ))}
      <Branches all={branches} parentId={undefined} />
    </section>
  );
}

function Branches({ all, parentId }: { all: Branch[]; parentId: number | undefined }) {
  const own = all.filter((branch) => branch.parentId === parentId);
  if (own.length === 0) return null;
  // The same words on every row would say nothing.
  const sharesTask = own.length > 1 && own.every(({ task }) => task === own[0]!.task);
  return (
    <ul className="bare-list">
      {own.map(({ id, agent, task, state, step, seconds }) => (
        <li key={id}>
          <div data-state={state} title={`${task}\n${step ?? ""}`}>
            <b>{agent}</b>
            <span dir="auto">{step ?? (sharesTask ? "" : task)}</span>
            <small>
              {STATE_WORDS[state]}
              {seconds > 0 && `, ${seconds} s`}
            </small>
          </div>
          <Branches all={all} parentId={id} />
        </li>
      ))}
    </ul>
  );
}
