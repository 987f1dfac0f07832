import { ok, type Result } from "../../../domain/result.ts";
import type { Handlers } from "../../contracts/contract.ts";
import type { planningOperations } from "../../contracts/planning.ts";
import type { PlanKeeper } from "./plan-keeper.ts";
import type { Planner } from "./planner.ts";

type WithPlan = <T>(
  act: (parts: { planner: Planner; keeper: PlanKeeper }) => Result<T> | Promise<Result<T>>,
) => Promise<Result<T>>;

/** Editing or setting aside a goal goes straight to the keeper, since it must never set a workflow going. */
export const planningHandlers = (withPlan: WithPlan): Handlers<typeof planningOperations> => ({
  "plan.state": () => withPlan(({ planner }) => ok(planner.state)),
  "workflow.begin": ({ phase }) => withPlan(({ planner }) => planner.begin(phase, "")),
  "workflow.reply": ({ words }) => withPlan(({ planner }) => planner.reply(words)),
  "workflow.resume": () => withPlan(({ planner }) => planner.obey({ type: "resume" })),
  "workflow.cancel": () => withPlan(({ planner }) => planner.obey({ type: "cancel" })),
  "goal.accept": (input) => withPlan(({ planner }) => planner.obey({ type: "accept", ...input })),
  "goal.edit": (input) => withPlan(({ keeper }) => keeper.apply({ type: "edit", ...input })),
  "goal.setAside": (input) => withPlan(({ keeper }) => keeper.apply({ type: "setAside", ...input })),
});
