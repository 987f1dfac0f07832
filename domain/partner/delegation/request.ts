import { z } from "zod";
import { ok, refuse, type Result } from "../../result.ts";
import type { Agent } from "./agent.ts";
import { fitted } from "./report.ts";

export const MAX_PARALLEL_TASKS = 8;
export const MAX_AT_ONCE = 4;
/** The partner is at depth 0. */
export const MAX_DEPTH = 3;
const PREVIOUS = "{previous}";

export const Task = z.object({ agent: z.string(), task: z.string() });
export type Task = z.infer<typeof Task>;

/** The limits are left to `planDelegation`, which can say how to stay inside them. */
export const DelegationRequest = Task.partial().extend({
  tasks: z.array(Task).describe(`Up to ${MAX_PARALLEL_TASKS}, run side by side.`).optional(),
  chain: z.array(Task).describe(`Run in order; ${PREVIOUS} in a task is the last report.`).optional(),
});
export type DelegationRequest = z.infer<typeof DelegationRequest>;

export interface Plan {
  isChain: boolean;
  steps: { agent: Agent; task: string }[];
}

/** `ancestors` names the subagents from the outermost down to the one that asks. One bad task refuses them all. */
export function planDelegation(
  request: DelegationRequest,
  ancestors: string[],
  agents: Agent[],
): Result<Plan> {
  if (ancestors.length >= MAX_DEPTH) {
    return refuse(
      "too-deep",
      `Delegation goes only ${MAX_DEPTH} levels deep, and you are at the last. Do this work yourself.`,
    );
  }
  const { agent = "", task = "", tasks = [], chain = [] } = request;
  const [given, ...surplus] = [agent || task ? [{ agent, task }] : [], tasks, chain].filter(
    ({ length }) => length > 0,
  );
  if (!given || surplus.length > 0) {
    return refuse("unclear-mode", "Give exactly one of these: agent with task, or tasks, or chain.");
  }
  if (tasks.length > MAX_PARALLEL_TASKS) {
    return refuse(
      "too-many-tasks",
      `You gave ${tasks.length} tasks, and at most ${MAX_PARALLEL_TASKS} can run side by side. Merge some, or send the rest in a second call.`,
    );
  }
  const steps: Plan["steps"] = [];
  for (const each of given) {
    const found = findAgent(each, ancestors, agents);
    if (!found.ok) return found;
    steps.push({ agent: found.value, task: each.task });
  }
  return ok({ isChain: given === chain, steps });
}

export const eligible = (agents: Agent[], ancestors: string[]): Agent[] =>
  agents.filter(({ name }) => !ancestors.includes(name));

function findAgent({ agent: name, task }: Task, ancestors: string[], agents: Agent[]): Result<Agent> {
  const choices = eligible(agents, ancestors)
    .map((each) => each.name)
    .join(", ");
  const advice = choices ? `Choose from ${choices}, or do it yourself.` : "Do it yourself.";
  if (ancestors.includes(name)) {
    return refuse("cycle", `That would go in a circle: ${[...ancestors, name].join(" → ")}. ${advice}`);
  }
  const agent = agents.find((each) => each.name === name);
  if (!agent) return refuse("unknown-agent", `There is no agent called ${JSON.stringify(name)}. ${advice}`);
  return task.trim()
    ? ok(agent)
    : refuse("no-task", `Say in task what ${name} is to do. It sees nothing else.`);
}

/** The copies of the report share `maxTokens`. Not `replaceAll`, to which a `$&` in one would mean something. */
export function withPrevious(task: string, previous: string, maxTokens: number): string {
  const parts = task.split(PREVIOUS);
  return parts.join(fitted(previous, maxTokens / (parts.length - 1)));
}
