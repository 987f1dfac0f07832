import { clipToTokens } from "../../manuscript/text/tokens.ts";
import { describeGoal, type Goal } from "./goal.ts";
import { goalsOf, type ActivePhase, type Plan, type Workflow } from "./workflow.ts";

const section = (title: string, text: string | undefined, maxTokens: number): string[] =>
  text ? [`## ${title}\n${clipToTokens(text, maxTokens)}`] : [];

const acceptedGoals = (plan: Plan, maxTokens: number): string[] =>
  goalsOf(plan).flatMap((goal) => section(`The writer's ${goal.kind}`, describeGoal(goal), maxTokens));

const writersWords = ({ said }: Workflow): string =>
  said.map(({ question, words }) => (question ? `- Asked "${question}": ${words}` : `- ${words}`)).join("\n");

const latestDraft = ({ proposal, draft }: Workflow): Goal | undefined =>
  proposal ?? (draft && { kind: "outline", outline: draft });

/** What the model must have in view for as long as it holds. Empty for an idle project with no goal. */
export function guidanceFor(
  plan: Plan,
  prompts: Record<ActivePhase | "idle", string>,
  maxTokens: number,
): string {
  const { phase, findings } = plan.workflow;
  const goals = acceptedGoals(plan, maxTokens / 2);
  if (phase === "idle" && goals.length === 0) return "";
  return [prompts[phase], ...goals, ...section("The researcher's findings", findings, maxTokens / 2)].join(
    "\n\n",
  );
}

/** What has been said and settled in the workflow, which no summary is trusted to keep. */
export function recordOf(workflow: Workflow, maxTokens: number): string {
  const draft = latestDraft(workflow);
  return [
    `Phase: ${workflow.phase}.`,
    ...section("The writer's own words", writersWords(workflow), maxTokens),
    ...section(`Your ${draft?.kind} so far`, draft && describeGoal(draft), maxTokens),
  ].join("\n\n");
}

/** What a subagent is told of the piece, since it sees nothing of the conversation. */
export function dossierOf(plan: Plan, maxTokens: number): string {
  const draft = latestDraft(plan.workflow);
  return [
    ...acceptedGoals({ ...plan, outline: undefined }, maxTokens),
    ...section("The writer's own words", writersWords(plan.workflow), maxTokens),
    ...section("The outline to examine", draft && describeGoal(draft), maxTokens * 2),
  ].join("\n\n");
}
