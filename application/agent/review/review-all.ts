import { counted } from "../../../domain/counted.ts";
import type { ReviewProgress } from "../../../domain/library/project.ts";
import type { Spend } from "../../../domain/partner/budget.ts";
import { MAX_AT_ONCE } from "../../../domain/partner/delegation/request.ts";
import { estimateReview } from "../../../domain/partner/judging/estimate.ts";
import { done, ok, refuse, type Refusal, type Result } from "../../../domain/result.ts";
import { Signal } from "../../async/signal.ts";
import type { ReviewEstimate } from "../../contracts/partner.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { Budget } from "../budget/budget.ts";
import { CANCELLED, NO_MODEL, type SessionLock } from "../loop/session-lock.ts";
import { NO_REPORT, type PageReviewer } from "./page-reviewer.ts";
import type { UnreadPage } from "./unread-pages.ts";

/** One page that a model fumbles does not end a review, but a model that fumbles them all must not be paid for each. */
const MAX_UNANSWERED_IN_A_ROW = 4;

interface Parts {
  storage: AgentStorage;
  projectId: string;
  sessionLock: SessionLock;
  budget: Budget;
  pages(): AsyncGenerator<Result<UnreadPage>>;
  reviewer: PageReviewer;
}

export interface ReviewPlan {
  progress: ReviewProgress;
  budget: Spend;
}

const unanswered = (pages: number) =>
  refuse(
    NO_REPORT.code,
    `The model gave no report on ${counted(pages, "page")}, so that text is still unread. ` +
      "Choose Review all to try again, or choose a model that is better at calling tools.",
  );

/** One run of Review all. What it has read is marked in storage, so the next run goes on from there. */
export class ReviewAll {
  readonly changed = new Signal<void>();
  /** While a review is under way, or waits its turn. */
  progress: ReviewProgress | undefined;

  constructor(private readonly parts: Parts) {}

  async estimate(): Promise<Result<ReviewEstimate>> {
    const { sessionLock, storage, projectId } = this.parts;
    const { session } = sessionLock;
    if (!session) return NO_MODEL;
    const unread = await storage("reading.unread", { projectId });
    if (!unread.ok) return unread;
    const budget = estimateReview(unread.value, session.windowTokens, session.price);
    return ok({ words: unread.value.words, budget });
  }

  /** Undefined where there is nothing to read. */
  async plan(confirmed: Spend | undefined): Promise<ReviewPlan | undefined> {
    const { storage, projectId } = this.parts;
    const estimate = await this.estimate();
    const contents = await storage("project.contents", { projectId });
    if (!estimate.ok || !contents.ok) return undefined;
    const { words, budget } = estimate.value;
    const { readWords = 0 } = contents.value.project.details.unfinishedReview ?? {};
    const progress = words > 0 ? { readWords, totalWords: readWords + words } : undefined;
    await this.#remember(progress);
    return progress && { progress, budget: confirmed ?? budget };
  }

  begin(plan: ReviewPlan | undefined): void {
    if (!plan) return this.end();
    this.parts.budget.openReview(plan.budget);
    this.progress = plan.progress;
  }

  /** Resolves once every request has ended. After a failure no page is begun, but those under way are kept. */
  async run(signal: AbortSignal): Promise<Result<null>> {
    const pages = this.parts.pages();
    const missed = { pages: 0, inARow: 0 };
    let failure: Refusal | undefined;
    const isOver = () => signal.aborted || failure !== undefined || missed.inARow >= MAX_UNANSWERED_IN_A_ROW;
    const work = async () => {
      while (!isOver()) {
        const next = await pages.next();
        if (next.done || isOver()) return;
        const reviewed = next.value.ok ? await this.#review(next.value.value, signal) : next.value;
        if (reviewed.ok) missed.inARow = 0;
        else if (reviewed.code !== NO_REPORT.code) failure ??= reviewed;
        else Object.assign(missed, { pages: missed.pages + 1, inARow: missed.inARow + 1 });
      }
    };
    await Promise.all(Array.from({ length: MAX_AT_ONCE }, work));
    if (signal.aborted) return CANCELLED;
    if (failure) return failure;
    return missed.pages > 0 ? unanswered(missed.pages) : this.#remember(undefined);
  }

  end(): void {
    this.parts.budget.closeReview();
    this.progress = undefined;
  }

  async #review(unread: UnreadPage, signal: AbortSignal): Promise<Result<null>> {
    const reviewed = await this.parts.reviewer.review(unread.page, unread.labels, signal);
    const words = reviewed.ok ? await unread.finish() : reviewed;
    if (!words.ok) return words;
    if (!this.progress) return done;
    const { readWords, totalWords } = this.progress;
    this.progress = { readWords: Math.min(totalWords, readWords + words.value), totalWords };
    this.changed.emit();
    return this.#remember(this.progress);
  }

  #remember(progress: ReviewProgress | undefined): Promise<Result<null>> {
    const { storage, projectId } = this.parts;
    return storage("project.setDetails", { projectId, changes: { unfinishedReview: progress ?? null } });
  }
}
