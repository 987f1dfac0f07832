import { counted } from "../../../domain/counted.ts";
import type { ComparedFact, Comparison } from "../../../domain/evidence/book-facts/comparison.ts";
import type { ReviewProgress } from "../../../domain/library/project.ts";
import type { Spend } from "../../../domain/partner/budget.ts";
import { MAX_AT_ONCE } from "../../../domain/partner/delegation/request.ts";
import { estimateReview } from "../../../domain/partner/judging/estimate.ts";
import { servesOneAtATime } from "../../../domain/partner/local-server.ts";
import { shareWindow } from "../../../domain/partner/reading/window.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import { Signal } from "../../async/signal.ts";
import type { ReviewEstimate } from "../../contracts/partner.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { Budget } from "../budget/budget.ts";
import { NO_MODEL, type SessionLock } from "../loop/session-lock.ts";
import { NO_REPORT, type PageReviewer } from "./page-reviewer.ts";
import { MAX_UNANSWERED_IN_A_ROW, sendAll } from "./send-all.ts";
import type { UnreadPage } from "./unread-pages.ts";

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

const UNCOMPARED = refuse(
  NO_REPORT.code,
  "The text has been read, but the model gave no report when it was asked to compare the facts of different pages. " +
    "Choose Review all to try again.",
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
    const facts = await storage("bookFacts.toCompare", this.#inRequests());
    if (!facts.ok) return facts;
    const budget = estimateReview(unread.value, facts.value, session.windowTokens, session.price);
    return ok({ words: unread.value.words, facts: facts.value.waiting, budget });
  }

  /** Undefined where there is nothing to read or to compare. */
  async plan(confirmed: Spend | undefined): Promise<ReviewPlan | undefined> {
    const { storage, projectId } = this.parts;
    const estimate = await this.estimate();
    const contents = await storage("project.contents", { projectId });
    if (!estimate.ok || !contents.ok) return undefined;
    const { words, facts, budget } = estimate.value;
    const { readWords = 0 } = contents.value.project.details.unfinishedReview ?? {};
    const progress = words + facts > 0 ? { readWords, totalWords: readWords + words } : undefined;
    await this.#remember(progress);
    return progress && { progress, budget: confirmed ?? budget };
  }

  begin(plan: ReviewPlan | undefined): void {
    if (!plan) return this.end();
    this.parts.budget.openReview(plan.budget);
    this.progress = plan.progress;
  }

  /** Resolves once every request has ended. Facts are compared last, when every page has given its own. */
  async run(signal: AbortSignal): Promise<Result<null>> {
    const atOnce = servesOneAtATime(this.parts.sessionLock.session?.model ?? "") ? 1 : MAX_AT_ONCE;
    const missed = await sendAll(this.parts.pages(), (page) => this.#review(page, signal), atOnce, signal);
    if (!missed.ok) return missed;
    if (missed.value >= MAX_UNANSWERED_IN_A_ROW) return unanswered(missed.value);
    const uncompared = await sendAll(
      this.#comparisons(),
      (each) => this.#compare(each, signal),
      atOnce,
      signal,
    );
    if (!uncompared.ok) return uncompared;
    if (missed.value > 0) return unanswered(missed.value);
    return uncompared.value > 0 ? UNCOMPARED : this.#remember(undefined);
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

  #inRequests() {
    const { projectId, sessionLock } = this.parts;
    return { projectId, maxTokens: shareWindow(sessionLock.session?.windowTokens ?? 0).labelledPageTokens };
  }

  async *#comparisons(): AsyncGenerator<Result<Comparison<ComparedFact>>> {
    const comparisons = await this.parts.storage("bookFacts.comparisons", this.#inRequests());
    yield* comparisons.ok ? comparisons.value.map((each) => ok(each)) : [comparisons];
  }

  async #compare({ facts, settles }: Comparison<ComparedFact>, signal: AbortSignal): Promise<Result<null>> {
    const compared = await this.parts.reviewer.compare(facts, signal);
    return compared.ok ? this.parts.storage("bookFacts.markCompared", { ids: settles }) : compared;
  }

  #remember(progress: ReviewProgress | undefined): Promise<Result<null>> {
    const { storage, projectId } = this.parts;
    return storage("project.setDetails", { projectId, changes: { unfinishedReview: progress ?? null } });
  }
}
