/** What the harness's hooks ask of the workflows. */
export interface WorkflowHooks {
  /** Empty for an idle project with no goal. */
  guidance(): string;
  record(): string;
  summaryPrompt: string;
  trackGoal(input: unknown): Promise<void>;
}
