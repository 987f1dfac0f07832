import type { Activity } from "../../../domain/partner/activity.ts";
import type { Price } from "../../../domain/partner/budget.ts";
import type { Result } from "../../../domain/result.ts";
import type { Assignment } from "../../contracts/agent.ts";
import type { Meter } from "../budget/budget.ts";
import type { Harness } from "../delegation/harness.ts";
import type { SubagentJob } from "../delegation/ports.ts";
import type { Tool } from "./tool.ts";

/** The durable conversation with a model. */
export interface ModelSession {
  readonly id: string;
  /** As `provider/model`. */
  readonly model: string;
  readonly windowTokens: number;
  readonly price: Price;
  /** The last revision that a cycle yielded on, in this launch or an earlier one. */
  readonly yieldedRevision: number | undefined;
  /** Hands a committed revision to the Scribe extension. */
  announceRevision(revision: number): void;
  /**
   * Lets the model take turns until it stops or `isOver` says so. `onText` gets all that it has said so far.
   * A provider's failure is a refusal.
   */
  run(message: string, isOver: () => boolean, onText?: (text: string) => void): Promise<Result<null>>;
  /** Resolves to the words that the subagent ended on, which are none if it was cut short. */
  runSubagent(job: SubagentJob): Promise<Result<string>>;
  /** Resolves once the run has ended; no request is sent afterwards. */
  abort(): Promise<void>;
  /** A run in which this is called may end with a summary. */
  recordYield(revision: number): void;
  close(): Promise<void>;
}

/** What the harness's hooks ask of the workflows. */
export interface WorkflowHooks {
  /** Empty for an idle project with no goal. */
  guidance(): string;
  record(): string;
  summaryPrompt: string;
  trackGoal(input: unknown): Promise<void>;
}

/** What Scribe adds to a session. */
export interface PartnerHooks {
  tools: Tool[];
  meter: Meter;
  harness: Harness;
  workflows: WorkflowHooks;
  onActivity: (activity: Activity) => void;
  houseRules(): Promise<string>;
  /** The text of a source's file as the model is to read it. */
  showSource: (name: string, text: string) => Promise<string>;
  /** The pages that the model is working on, which no summary may take away. */
  inHand: () => string[];
  /** Also for a call that never reached its tool. */
  onRefusal(toolName: string): void;
  onRevision(revision: number): void;
}

/** Refuses, with the reason, where there is no usable model. */
export type OpenModelSession = (assignment: Assignment, hooks: PartnerHooks) => Promise<Result<ModelSession>>;

/** Where committed revisions travel on Pi's event bus. */
export const REVISION_CHANNEL = "scribe:revision";
