import { z } from "zod";
import { Revision } from "../../identity.ts";
import { Brief, Goal, Outline } from "./goal.ts";
import { Critique, Reviewer } from "./panel.ts";

export const Phase = z.enum(["idle", "clarifying", "planning", "ultraplanning"]);
export type Phase = z.infer<typeof Phase>;

export const ActivePhase = Phase.exclude(["idle"]);
export type ActivePhase = z.infer<typeof ActivePhase>;

export const PlanningPhase = ActivePhase.exclude(["clarifying"]);
export type PlanningPhase = z.infer<typeof PlanningPhase>;

export const TRANSITIONS: Record<Phase, Phase[]> = {
  idle: ["clarifying", "planning", "ultraplanning"],
  clarifying: ["idle", "planning", "ultraplanning"],
  planning: ["idle"],
  ultraplanning: ["idle"],
};

export const WriterQuestion = z.object({
  question: z.string().trim().min(1).max(1_000),
  choices: z.array(z.string().trim().min(1).max(300)).max(6).default([]),
});
export type WriterQuestion = z.infer<typeof WriterQuestion>;

/** Everything needed to go on with a workflow, so that neither a restart nor a summary can lose it. */
export const Workflow = z.object({
  phase: Phase,
  /** The writer's own words, with the question that each answered. */
  said: z.array(z.object({ question: z.string().optional(), words: z.string() })),
  /** What the model has yet to be told. */
  untold: z.array(z.string()),
  asking: WriterQuestion.optional(),
  findings: z.string().optional(),
  /** The outline that ultraplan's reviewers examine, and those of their reports that are in. */
  draft: Outline.optional(),
  reports: z.partialRecord(Reviewer, z.string()),
  critique: Critique.optional(),
  proposal: Goal.optional(),
  /** Why the last step did not finish. */
  problem: z.string().optional(),
});
export type Workflow = z.infer<typeof Workflow>;

/** A project's workflow, and the goals that the writer has accepted. */
export const Plan = z.object({
  workflow: Workflow,
  brief: Brief.optional(),
  outline: Outline.optional(),
  /** What the reviewers made of the outline, if they saw it. */
  critique: Critique.optional(),
  /** Rises whenever the brief, the outline or the proposal changes. Absent until one has. */
  revision: Revision.optional(),
});
export type Plan = z.infer<typeof Plan>;

export const IDLE: Workflow = { phase: "idle", said: [], untold: [], reports: {} };

export const NO_PLAN: Plan = { workflow: IDLE };

export const goalsOf = ({ brief, outline }: Plan): Goal[] => [
  ...(brief ? [{ kind: "brief" as const, brief }] : []),
  ...(outline ? [{ kind: "outline" as const, outline }] : []),
];

export const revisionOf = ({ revision = 0 }: Plan): number => revision;

export const needsPanel = ({ draft, critique }: Workflow): boolean => draft !== undefined && !critique;

/** Whether the partner has a step to take without hearing from the writer first. */
export const isPartnersTurn = (workflow: Workflow): boolean =>
  needsPanel(workflow) || workflow.untold.length > 0;
