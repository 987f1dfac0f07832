import type { Spend } from "../../../domain/partner/budget.ts";
import { estimateReview } from "../../../domain/partner/reading/window.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { PartnerState, ReviewEstimate } from "../../contracts/partner.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { Budget } from "../budget/budget.ts";
import { NO_MODEL, type SessionLock } from "../loop/session-lock.ts";

/** One run of Review all. What it has read is marked in storage, so the next run goes on from there. */
export class ReviewAll {
  progress: PartnerState["review"];

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly sessionLock: SessionLock,
    private readonly budget: Budget,
  ) {}

  async estimate(): Promise<Result<ReviewEstimate>> {
    const { session } = this.sessionLock;
    if (!session) return NO_MODEL;
    const unread = await this.storage("reading.unread", { projectId: this.projectId });
    if (!unread.ok) return unread;
    const { words, tokens } = unread.value;
    return ok({ words, budget: estimateReview(tokens, session.windowTokens, session.price) });
  }

  /** Undefined where there is nothing to read. */
  async plan(confirmed: Spend | undefined): Promise<ReviewEstimate | undefined> {
    const estimate = await this.estimate();
    if (!estimate.ok || estimate.value.words === 0) return undefined;
    return { words: estimate.value.words, budget: confirmed ?? estimate.value.budget };
  }

  begin(plan: ReviewEstimate | undefined): void {
    if (!plan) return this.end();
    this.budget.openReview(plan.budget);
    this.progress = { readWords: 0, totalWords: plan.words };
  }

  advance(words: number): void {
    if (!this.progress) return;
    const { readWords, totalWords } = this.progress;
    this.progress = { readWords: Math.min(totalWords, readWords + words), totalWords };
  }

  end(): void {
    this.budget.closeReview();
    this.progress = undefined;
  }
}
