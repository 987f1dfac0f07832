import type { Activity } from "../../../domain/partner/activity.ts";
import type { Agent, Roster } from "../../../domain/partner/delegation/agent.ts";
import type { Form } from "../../../domain/partner/judging/report-form.ts";
import type { Tool } from "../model/tool.ts";

/** Reads the agent files afresh. The writer's own replace bundled ones of the same name. */
export type DiscoverAgents = () => Promise<Roster>;

/** One task for a model that starts with an empty memory and keeps none. */
export interface SubagentJob {
  agent: Pick<Agent, "name" | "prompt" | "tools" | "model">;
  task: string;
  /** Added to the agent's prompt. */
  guidance: string;
  /** Besides those of the file tools that the agent names. */
  tools: Tool[];
  maxTurns: number;
  /** Ends the run after a turn, where the answer comes through a tool and no words need follow. */
  isOver?: () => boolean;
  /**
   * Given where only a call is an answer. On a server that takes forms, each tool is called once, in order, by
   * the form under its name. No form ends the run.
   */
  forms?: Record<string, () => Form | undefined>;
  signal: AbortSignal;
  onActivity(activity: Activity): void;
}
