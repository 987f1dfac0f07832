import { clipToTokens } from "../../manuscript/text/tokens.ts";
import { ok, refuse, type Result } from "../../result.ts";
import { commandFor } from "./command.ts";
import { describeGoal, type Goal } from "./goal.ts";
import { describeMissing, missingFrom, type Reports } from "./panel.ts";
import {
  IDLE,
  isPartnersTurn,
  needsPanel,
  revisionOf,
  TRANSITIONS,
  type ActivePhase,
  type Plan,
  type PlanningPhase,
  type Workflow,
  type WriterQuestion,
} from "./workflow.ts";

export type PlanCommand =
  { type: "begin"; phase: ActivePhase; topic: string } | { type: "cancel" } | GoalCommand | StepCommand;

/** Each names the revision of the plan that the writer was looking at. */
type GoalCommand = { baseRevision: number } & (
  | { type: "accept"; goal: Goal; next?: PlanningPhase | undefined }
  | { type: "edit"; goal: Goal; isProposal: boolean }
  | { type: "setAside"; kind: Goal["kind"] }
);

/** What happens inside a workflow, without changing its phase. */
type StepCommand =
  | { type: "reply"; words: string }
  | { type: "resume" }
  | { type: "ask"; asking: WriterQuestion }
  | { type: "propose"; goal: Goal }
  | { type: "noteTold"; count: number }
  | { type: "noteFindings"; findings: string }
  | { type: "noteReports"; reports: Reports }
  | { type: "noteSynthesis"; synthesis: string; maxTokens: number }
  | { type: "noteProblem"; problem: string };

export const NO_WORKFLOW = refuse("no-workflow", "No workflow is running. Only the writer can start one.");
const NO_SUCH_GOAL = refuse("no-such-goal", "That has been replaced or set aside in the meantime.");
const STALE = refuse("stale-revision", "The plan has changed in the meantime. Look at it, and try again.");

/** Every rule of the workflows: the plan after a command, or why it cannot be. */
export function decide(plan: Plan, command: PlanCommand): Result<Plan> {
  if ("baseRevision" in command && command.baseRevision !== revisionOf(plan)) return STALE;
  const decided = apply(plan, command);
  if (!decided.ok) return decided;
  const { brief, outline, workflow } = decided.value;
  const isSame =
    brief === plan.brief && outline === plan.outline && workflow.proposal === plan.workflow.proposal;
  return isSame ? decided : ok({ ...decided.value, revision: revisionOf(plan) + 1 });
}

function apply(plan: Plan, command: PlanCommand): Result<Plan> {
  switch (command.type) {
    case "begin":
      return begin(plan, command.phase, command.topic);
    case "cancel":
      return plan.workflow.phase === "idle" ? NO_WORKFLOW : ok({ ...plan, workflow: IDLE });
    case "accept":
      return accept(plan, command.goal, command.next);
    case "edit":
      return edit(plan, command.goal, command.isProposal);
    case "setAside":
      return ok({
        ...plan,
        [command.kind]: undefined,
        critique: command.kind === "brief" ? plan.critique : undefined,
      });
    default: {
      const workflow = plan.workflow.phase === "idle" ? NO_WORKFLOW : step(plan.workflow, command);
      return workflow.ok ? ok({ ...plan, workflow: workflow.value }) : workflow;
    }
  }
}

function begin(plan: Plan, phase: ActivePhase, topic: string): Result<Plan> {
  const { phase: from, said, findings, proposal } = plan.workflow;
  if (from !== "idle" && !TRANSITIONS[from].includes(phase)) {
    return refuse("busy", `${commandFor(from)} is under way. Finish it or cancel it first, in the Plan tab.`);
  }
  if (proposal)
    return refuse("busy", "A brief is waiting in the Plan tab. Accept it to go on, or cancel it.");
  const opening = `This is not a cycle. The writer has started ${commandFor(phase)}`;
  const untold = [topic ? `${opening}, saying:\n${topic}` : `${opening}.`];
  return ok({
    ...plan,
    workflow: { ...IDLE, phase, findings, untold, said: topic ? [...said, { words: topic }] : said },
  });
}

const withGoal = (plan: Plan, goal: Goal): Plan =>
  goal.kind === "brief" ? { ...plan, brief: goal.brief } : { ...plan, outline: goal.outline };

function accept(plan: Plan, goal: Goal, next: PlanningPhase | undefined): Result<Plan> {
  const { workflow } = plan;
  if (workflow.proposal?.kind !== goal.kind) return NO_SUCH_GOAL;
  const accepted = {
    ...withGoal(plan, goal),
    critique: goal.kind === "brief" ? plan.critique : workflow.critique,
  };
  return next
    ? begin({ ...accepted, workflow: { ...workflow, proposal: undefined } }, next, "")
    : ok({ ...accepted, workflow: IDLE });
}

function edit(plan: Plan, goal: Goal, isProposal: boolean): Result<Plan> {
  if (!isProposal) return ok(withGoal(plan, goal));
  if (plan.workflow.proposal?.kind !== goal.kind) return NO_SUCH_GOAL;
  return ok({ ...plan, workflow: { ...plan.workflow, proposal: goal } });
}

function step(workflow: Workflow, command: StepCommand): Result<Workflow> {
  const telling = (news: string) => ({ ...workflow, problem: undefined, untold: [...workflow.untold, news] });
  switch (command.type) {
    case "reply": {
      const { asking, said, proposal } = workflow;
      const news = `The writer ${asking ? "answers" : "says"}:\n${command.words}`;
      const edited = proposal
        ? `\n\nYour proposal, with any edits of theirs:\n${describeGoal(proposal)}`
        : "";
      const words = { question: asking?.question, words: command.words };
      return ok({ ...telling(news + edited), asking: undefined, said: [...said, words] });
    }
    case "resume":
      if (isPartnersTurn(workflow)) return ok({ ...workflow, problem: undefined });
      return ok({ ...telling("Go on, and end with ask_writer or propose_goal."), asking: undefined });
    case "ask":
      return workflow.asking || needsPanel(workflow)
        ? ONE_AT_A_TIME
        : ok({ ...workflow, asking: command.asking });
    case "propose":
      return propose(workflow, command.goal);
    case "noteTold":
      return ok({ ...workflow, untold: workflow.untold.slice(command.count) });
    case "noteFindings":
      return ok({ ...workflow, findings: command.findings });
    case "noteReports":
      return ok({ ...workflow, reports: { ...workflow.reports, ...command.reports } });
    case "noteSynthesis": {
      const critique = { synthesis: command.synthesis, missing: missingFrom(workflow.reports) };
      const news = `The reviewers have examined your outline. ${describeMissing(critique.missing)} Their synthesis:`;
      return ok({
        ...telling(
          `${news}\n\n${clipToTokens(critique.synthesis, command.maxTokens)}\n\nRevise the outline and propose it again.`,
        ),
        critique,
      });
    }
    case "noteProblem":
      return ok({ ...workflow, problem: command.problem });
  }
}

const ONE_AT_A_TIME = refuse(
  "one-at-a-time",
  "One thing at a time. Stop here; you will be told what comes of the last.",
);

function propose(workflow: Workflow, goal: Goal): Result<Workflow> {
  const wanted = workflow.phase === "clarifying" ? "brief" : "outline";
  if (goal.kind !== wanted)
    return refuse("wrong-goal", `This workflow ends in the ${wanted}. Give that instead.`);
  if (workflow.asking || needsPanel(workflow)) return ONE_AT_A_TIME;
  // The writer never sees an ultraplan that the reviewers have not.
  const isForPanel = workflow.phase === "ultraplanning" && !workflow.critique && goal.kind === "outline";
  return ok(isForPanel ? { ...workflow, draft: goal.outline } : { ...workflow, proposal: goal });
}
