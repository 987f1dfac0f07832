import { z } from "zod";
import { Goal, MAX_FIELD_CHARACTERS, MAX_LINES } from "./goal.ts";
import { goalsOf, type Plan } from "./workflow.ts";

/** A brief or an outline in its form. What is typed may be over a limit, so only `base` is checked. */
export const GoalEdit = z.object({ isProposal: z.boolean(), base: Goal, goal: z.custom<Goal>() });
export type GoalEdit = z.infer<typeof GoalEdit>;

const isSame = (a: Goal | undefined, b: Goal): boolean => JSON.stringify(a) === JSON.stringify(b);

const filled = (lines: string[]): string[] => lines.filter((line) => line.trim());

/** Without the blank lines of its lists. */
export function tidyGoal(goal: Goal): Goal {
  if (goal.kind === "outline") {
    const outline = goal.outline.map((each) => ({
      ...each,
      keyPoints: filled(each.keyPoints),
      sources: filled(each.sources),
    }));
    return { ...goal, outline };
  }
  const { exclusions, openQuestions } = goal.brief;
  return {
    ...goal,
    brief: { ...goal.brief, exclusions: filled(exclusions), openQuestions: filled(openQuestions) },
  };
}

export const isChanged = ({ base, goal }: GoalEdit): boolean => !isSame(tidyGoal(base), tidyGoal(goal));

/** The limit that a field of the form is over, if any. */
export function limitPassed(value: string | string[]): string | undefined {
  const lines = filled([value].flat());
  if (lines.length > MAX_LINES) return `At most ${MAX_LINES} lines fit here. This has ${lines.length}.`;
  const longest = Math.max(0, ...lines.map(({ length }) => length));
  if (longest <= MAX_FIELD_CHARACTERS) return undefined;
  const [most, present] = [MAX_FIELD_CHARACTERS, longest].map((count) => count.toLocaleString("en"));
  return Array.isArray(value)
    ? `At most ${most} characters fit on a line. One has ${present}.`
    : `At most ${most} characters fit here. This has ${present}.`;
}

/**
 * What storing an edit would replace. A proposal that is gone leaves only the accepted goal to replace.
 * It is stale if that is not what the writer began with.
 */
export function targetOf({ isProposal, base, goal }: GoalEdit, plan: Plan) {
  const { proposal } = plan.workflow;
  const isStillProposal = isProposal && proposal?.kind === goal.kind;
  const present = isStillProposal ? proposal : goalsOf(plan).find(({ kind }) => kind === goal.kind);
  const isStale = !isSame(present, base) && !isSame(present, tidyGoal(goal));
  return { isProposal: isStillProposal, present, isStale };
}
