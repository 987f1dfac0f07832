import { clip, type Activity } from "../../../domain/partner/activity.ts";
import type { Agent } from "../../../domain/partner/delegation/agent.ts";
import { describeDelegation, subagentTerms } from "../../../domain/partner/delegation/guidance.ts";
import { describeReports, type SubagentReport } from "../../../domain/partner/delegation/report.ts";
import {
  DelegationRequest,
  MAX_AT_ONCE,
  planDelegation,
  withPrevious,
} from "../../../domain/partner/delegation/request.ts";
import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { messageOf, ok, refuse, type Result } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import { Semaphore } from "../../async/semaphore.ts";
import type { Meter } from "../budget/budget.ts";
import { CANCELLED, NO_MODEL } from "../loop/session-lock.ts";
import type { ModelSession } from "../model/ports.ts";
import { tool, type Tool } from "../model/tool.ts";
import type { DiscoverAgents, SubagentJob } from "./ports.ts";
import { Progress } from "./progress.ts";
import { DEADLINE_MINUTES, TimedSlot } from "./timed-slot.ts";

export interface DelegatorParts {
  discover: DiscoverAgents;
  session: () => ModelSession | undefined;
  shares: () => WindowShares;
  /** New for each subagent, so that what it reads is never taken for the partner's own reading. */
  readingTools: () => Tool[];
  maxTurns: () => number;
  meter: Meter;
  clock: Clock;
  onActivity: (activity: Activity) => void;
}

/** Who asks: the partner, or a subagent somewhere below it. */
interface Caller {
  ancestors: string[];
  branchId?: number;
}

const PARTNER: Caller = { ancestors: [] };
const NO_REPORT = refuse("no-report", "It ended without a report. Give it a narrower task.");
const TOO_SLOW = refuse(
  "deadline",
  `It did not finish in ${DEADLINE_MINUTES} minutes. Give it a narrower task.`,
);

/** Runs subagents, for the model through its tool and for workflows directly, under one limit. */
export class Delegator {
  readonly progress: Progress;
  readonly #slots = new Semaphore(MAX_AT_ONCE);
  readonly tool = this.#toolFor(PARTNER, (work) => work());

  constructor(private readonly parts: DelegatorParts) {
    this.progress = new Progress(parts.clock);
  }

  /**
   * Gives a whole report for each task, in the order asked; a chain's end at its first failure. Only a request
   * that breaks a rule is refused. `signal` aborts the whole tree, and this resolves once all of it has ended.
   */
  async delegate(
    request: DelegationRequest,
    signal: AbortSignal,
    caller = PARTNER,
  ): Promise<Result<SubagentReport[]>> {
    const { agents } = await this.parts.discover();
    const plan = planDelegation(request, caller.ancestors, agents);
    if (!plan.ok) return plan;
    const steps = plan.value.steps.map(({ agent, task }) => {
      const branchId = this.progress.add({ agent: agent.name, task }, caller.branchId);
      const self = { ancestors: [...caller.ancestors, agent.name], branchId };
      return { task, branchId, run: (text: string) => this.#run(agent, text, self, agents, signal) };
    });
    if (!plan.value.isChain) return ok(await Promise.all(steps.map(({ task, run }) => run(task))));

    const reports: SubagentReport[] = [];
    for (const { task, branchId, run } of steps) {
      const previous = reports.at(-1)?.outcome ?? ok("");
      const room = this.parts.shares().keepRecentTokens;
      if (previous.ok) reports.push(await run(withPrevious(task, previous.value, room)));
      else this.progress.update(branchId, { state: "failed", step: "Not started." });
    }
    return ok(reports);
  }

  /** A job that code has set, under the same limits. It has only the tools given, and no branch in the tree. */
  async runAlone(
    {
      name,
      prompt,
      ...job
    }: Pick<Agent, "name" | "prompt"> & Pick<SubagentJob, "task" | "tools" | "maxTurns" | "isOver" | "forms">,
    stop: AbortSignal,
  ): Promise<Result<string>> {
    const slot = new TimedSlot(this.#slots, this.parts.clock);
    await slot.stepIn();
    return this.#runInSlot(slot, { ...job, agent: { name, prompt, tools: [] }, guidance: "" }, stop);
  }

  async #run(
    agent: Agent,
    task: string,
    self: Required<Caller>,
    agents: Agent[],
    stop: AbortSignal,
  ): Promise<SubagentReport> {
    const { parts, progress } = this;
    const slot = new TimedSlot(this.#slots, parts.clock);
    const stepIn = () => slot.stepIn().then(() => progress.update(self.branchId, { state: "working" }));
    const ownTool = this.#toolFor(self, (work) => {
      slot.stepOut();
      progress.update(self.branchId, { state: "delegating" });
      return work().finally(stepIn);
    });
    const maxTurns = parts.maxTurns();
    const canDelegate = agent.tools.includes("subagent");

    await stepIn();
    const job = {
      agent,
      task,
      maxTurns,
      guidance: `${subagentTerms(maxTurns)}\n\n${describeDelegation(canDelegate ? agents : [], self.ancestors, false)}`,
      tools: [...parts.readingTools(), ownTool].filter(({ name }) =>
        agent.tools.some((each) => each === name),
      ),
    };
    const ran = await this.#runInSlot(slot, job, stop, (step) => progress.update(self.branchId, { step }));
    const outcome = !ran.ok || ran.value.trim() ? ran : NO_REPORT;
    progress.update(
      self.branchId,
      outcome.ok ? { state: "done", step: undefined } : { state: "failed", step: clip(outcome.message, 200) },
    );
    return { agent: agent.name, outcome };
  }

  /** Steps out of the slot afterwards. Words from a subagent that was cut short are not a report. */
  async #runInSlot(
    slot: TimedSlot,
    job: Omit<SubagentJob, "signal" | "onActivity">,
    stop: AbortSignal,
    onStep?: (step: string) => void,
  ): Promise<Result<string>> {
    const { parts } = this;
    const session = parts.session();
    const ran = await (
      stop.aborted || !session
        ? Promise.resolve(NO_MODEL)
        : session.runSubagent({
            ...job,
            signal: AbortSignal.any([stop, slot.deadline]),
            onActivity: (activity) => {
              parts.onActivity({ ...activity, agent: job.agent.name });
              if (activity.kind === "tool") onStep?.(activity.summary);
            },
          })
    ).catch((error) => refuse("fault", messageOf(error)));
    slot.stepOut();
    if (stop.aborted) return CANCELLED;
    if (slot.deadline.aborted) return TOO_SLOW;
    const admitted = parts.meter.admit();
    return ran.ok || admitted.ok ? ran : admitted;
  }

  #toolFor(caller: Caller, whileWaiting: <T>(work: () => Promise<T>) => Promise<T>): Tool {
    return tool({
      name: "subagent",
      description:
        "Have read-only specialists do a task and report back. Give agent with task, or tasks, or chain.",
      parameters: DelegationRequest,
      run: async (request, signal) => {
        const reports = await whileWaiting(() => this.delegate(request, signal, caller));
        return reports.ok
          ? describeReports(reports.value, Boolean(request.chain?.length), this.parts.shares().pageTokens)
          : reports;
      },
    });
  }
}
