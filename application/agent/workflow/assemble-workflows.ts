import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { guidanceFor, recordOf } from "../../../domain/partner/workflow/guidance.ts";
import type { PromptSet } from "../../contracts/agent.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { Delegator } from "../delegation/delegator.ts";
import type { WorkflowHooks } from "../model/ports.ts";
import { PlanKeeper } from "./plan-keeper.ts";
import { Planner, type PlannerParts } from "./planner.ts";
import { Specialists } from "./specialists.ts";
import { goalIn, GoalProposal, workflowTools } from "./workflow-tools.ts";

interface WorkflowParts extends Omit<PlannerParts, "keeper" | "specialists" | "hasSources"> {
  storage: AgentStorage;
  projectId: string;
  prompts: PromptSet;
  delegator: Delegator;
  shares: () => WindowShares;
}

export function assembleWorkflows(parts: WorkflowParts) {
  const { storage, projectId, prompts, shares } = parts;
  const pageTokens = () => shares().pageTokens;
  const keeper = new PlanKeeper(storage, projectId);
  const planner = new Planner({
    ...parts,
    keeper,
    specialists: new Specialists(parts.delegator, keeper, shares),
    async hasSources() {
      const contents = await storage("project.contents", { projectId });
      return contents.ok && contents.value.sources.length > 0;
    },
  });
  const byPhase = {
    idle: prompts.goal,
    clarifying: prompts.clarify,
    planning: prompts.plan,
    ultraplanning: `${prompts.plan}\n\n${prompts.ultraplan}`,
  };
  const hooks: WorkflowHooks = {
    guidance: () =>
      guidanceFor(keeper.plan.get(), byPhase, planner.isActive ? pageTokens() : shares().standingTokens),
    record: () => recordOf(keeper.workflow, pageTokens() / 2),
    summaryPrompt: prompts.summary,
    async trackGoal(input) {
      const goal = goalIn(GoalProposal.parse(input));
      if (goal.ok) await keeper.apply({ type: "propose", goal: goal.value });
    },
  };
  return { keeper, planner, hooks, tools: workflowTools(planner, keeper, parts.sessionLock, pageTokens) };
}
