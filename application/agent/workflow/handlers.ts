import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { AgentContract } from "../../contracts/agent.ts";
import type { HandlersFor } from "../../rpc/contract.ts";
import type { PlanKeeper } from "./plan-keeper.ts";
import type { Planner } from "./planner.ts";

type Act<T> = (parts: {
  projectId: string;
  planner: Planner;
  keeper: PlanKeeper;
}) => Result<T> | Promise<Result<T>>;

const ELSEWHERE = refuse("other-project", "That was meant for a project that is no longer open.");
const NOT_ASKED = refuse("not-asked", "That question is no longer open.");

/** Editing or setting aside a goal goes straight to the keeper, since it must never set a workflow going. */
export function planningHandlers(
  withPlan: <T>(act: Act<T>) => Promise<Result<T>>,
): HandlersFor<AgentContract, "plan" | "workflow" | "goal"> {
  const inProject = (projectId: string, act: Act<null>) =>
    withPlan((parts) => (parts.projectId === projectId ? act(parts) : ELSEWHERE));
  return {
    "plan.state": () => withPlan(({ planner }) => ok(planner.state)),
    "workflow.begin": ({ phase }) => withPlan(({ planner }) => planner.begin(phase, "")),
    "workflow.reply": ({ projectId, question, words }) =>
      inProject(projectId, ({ planner, keeper }) =>
        keeper.workflow.asking?.question === question ? planner.reply(words) : NOT_ASKED,
      ),
    "workflow.resume": () => withPlan(({ planner }) => planner.obey({ type: "resume" })),
    "workflow.cancel": () => withPlan(({ planner }) => planner.obey({ type: "cancel" })),
    "goal.accept": ({ projectId, ...input }) =>
      inProject(projectId, ({ planner }) => planner.obey({ type: "accept", ...input })),
    "goal.edit": ({ projectId, ...input }) =>
      inProject(projectId, ({ keeper }) => keeper.apply({ type: "edit", ...input })),
    "goal.setAside": ({ projectId, ...input }) =>
      inProject(projectId, ({ keeper }) => keeper.apply({ type: "setAside", ...input })),
  };
}
