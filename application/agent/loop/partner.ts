import { advance } from "../../../domain/partner/advance.ts";
import type { Limits } from "../../../domain/partner/limits.ts";
import {
  initialLoop,
  isCurrentCycle,
  mayYield,
  type CycleOutcome,
  type LoopEffect,
  type LoopEvent,
} from "../../../domain/partner/loop.ts";
import type { ReadingScope } from "../../../domain/partner/reading/agenda.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { Cancel, Clock } from "../../async/clock.ts";
import { Signal } from "../../async/signal.ts";
import type { PartnerState } from "../../contracts/partner.ts";
import type { Budget } from "../budget/budget.ts";
import type { ModelSession } from "../model/ports.ts";
import type { CyclePages } from "../reading/cycle-pages.ts";
import type { CycleQueue } from "../reading/cycle-queue.ts";
import type { ReviewAll } from "../review/review-all.ts";
import type { Briefing } from "./briefing.ts";
import type { SessionLease, SessionLock, Work } from "./session-lock.ts";

export const WAIT_FOR_CHANGES = "wait_for_changes";

const PAGE_UNSEEN = refuse(
  "page-unseen",
  "You have only now been given that page. Check it, then call wait_for_changes again.",
);
const REFUSAL_UNSEEN = refuse(
  "refusal-unseen",
  "Something in this batch was refused. Mend it or let it go, then call wait_for_changes again.",
);
const NEWER_REVISION = refuse(
  "newer-revision",
  "The writer has changed the text meanwhile. Stop here; a new cycle will follow.",
);

interface RunningCycle {
  id: number;
  pages: CyclePages;
  finished?: Promise<Result<CycleOutcome>>;
}

export interface PartnerParts {
  sessionLock: SessionLock;
  queue: CycleQueue;
  newPages: () => CyclePages;
  briefing: Briefing;
  budget: Budget;
  review: ReviewAll;
  clock: Clock;
  limits: () => Limits;
}

/** Performs the effects of the loop in `domain/partner/advance.ts`, and feeds back what came of them. */
export class Partner {
  readonly changed = new Signal<PartnerState>();
  #loop = initialLoop;
  #reported = "";
  #cycleClaim: AbortController | undefined;
  /** The cycle that has the session. */
  #running: RunningCycle | undefined;
  /** What has happened in the model's present batch of calls. */
  #batch = { hasWait: false, hasRefusal: false };
  #startClaim: object | undefined;
  #holds = 0;
  #cancelPause: Cancel | undefined;

  constructor(private readonly parts: PartnerParts) {
    parts.budget.changed.subscribe(() => this.checkBudget());
    parts.review.changed.subscribe(() => this.#report());
    parts.sessionLock.turnEnded.subscribe(() => this.#endBatch());
  }

  /** Undefined outside a cycle. */
  get pages(): CyclePages | undefined {
    return this.#running?.pages;
  }

  get state(): PartnerState {
    const { status, activeRevision, cycles, diagnostic, isHeld } = this.#loop;
    const { sessionLock, budget, review } = this.parts;
    return {
      status,
      activeRevision,
      cycles,
      diagnostic,
      isHeld,
      sessionId: sessionLock.session?.id,
      model: sessionLock.session?.model,
      spentToday: budget.spentToday,
      review: review.progress,
    };
  }

  attach(session: Result<ModelSession>): void {
    this.parts.review.end();
    this.parts.sessionLock.open(session.ok ? session.value : undefined);
    this.#apply(
      session.ok
        ? { type: "configured", yieldedRevision: session.value.yieldedRevision }
        : { type: "unconfigured", diagnostic: session.message },
    );
  }

  async detach(): Promise<void> {
    const { sessionLock } = this.parts;
    sessionLock.close();
    await this.stop();
    await sessionLock.session?.close();
  }

  /** A Stop that arrives while the review is being sized still wins. */
  async start(scope: ReadingScope): Promise<void> {
    const { review, queue } = this.parts;
    const claim = (this.#startClaim = {});
    const plan = scope.type === "all" ? await review.plan(scope.budget) : undefined;
    if (claim !== this.#startClaim) return;
    review.begin(plan);
    queue.caret = scope.type === "all" ? undefined : scope;
    this.checkBudget();
    this.#apply({ type: "started", hasRequestedWork: plan !== undefined });
  }

  /** Also aborts an answer or a workflow's step, so that no request at all is sent afterwards. */
  async stop(): Promise<void> {
    this.#startClaim = undefined;
    this.#cancelPause?.();
    this.#apply({ type: "stopped" });
    await this.parts.sessionLock.clear();
    if (this.#loop.status === "stopped") this.parts.review.end();
    this.checkBudget();
  }

  noteRevision(revision: number): void {
    this.#leaveSpentReview();
    this.#apply({ type: "revised", revision });
  }

  /** There is no timer for midnight: the budget is looked at whenever something would spend from it. */
  checkBudget(): void {
    const admitted = this.parts.budget.admit();
    this.#apply({ type: "budgetChecked", refusal: admitted.ok ? undefined : admitted.message });
  }

  /** Keeps cycles from running, without stopping or starting the partner, until the result is called. */
  hold(): () => void {
    this.#holds++;
    this.#apply({ type: "held" });
    return () => --this.#holds === 0 && this.#apply({ type: "released" });
  }

  /** Does work that the writer asked for, at once. A cycle in progress gives way and is offered again. */
  async attend<T>(claim: AbortController, work: Work<T>): Promise<Result<T>> {
    const release = this.hold();
    this.#leaveSpentReview();
    return this.parts.sessionLock.take(claim, work).finally(release);
  }

  /** It takes effect once the batch has run, since a later call in it may yet be refused. */
  waitForChanges(): Result<string> {
    const cycle = this.#running;
    this.#batch.hasWait = true;
    if (this.#batch.hasRefusal) return REFUSAL_UNSEEN;
    if (!cycle || !isCurrentCycle(this.#loop, cycle.id)) return ok("Done.");
    if (cycle.pages.hasUnseenPage) return PAGE_UNSEEN;
    return mayYield(this.#loop, cycle.id) ? ok("Done.") : NEWER_REVISION;
  }

  noteRefusal(toolName: string): void {
    if (toolName !== WAIT_FOR_CHANGES) this.#batch.hasRefusal = true;
  }

  #endBatch(): void {
    const [cycle, { hasWait, hasRefusal }] = [this.#running, this.#batch];
    const mayEnd = hasWait && !hasRefusal && !cycle?.pages.hasUnseenPage;
    this.#batch = { hasWait: false, hasRefusal: false };
    if (cycle) cycle.pages.hasUnseenPage = false;
    if (!mayEnd) return;
    this.parts.sessionLock.endRun();
    if (cycle && isCurrentCycle(this.#loop, cycle.id)) cycle.finished = this.#finish(cycle.id, cycle.pages);
  }

  /** What the cycle has seen counts as reviewed, even if newer text waits. */
  async #finish(id: number, { hasMoreToRead, failure }: CyclePages): Promise<Result<CycleOutcome>> {
    if (failure) return failure;
    const { sessionLock, queue } = this.parts;
    const yields = mayYield(this.#loop, id);
    if (yields && !hasMoreToRead) sessionLock.session?.recordYield(this.#loop.latestRevision);
    const finished = await queue.finish();
    return finished.ok ? ok(yields ? { type: "yielded", hasMoreToRead } : { type: "unfinished" }) : finished;
  }

  /** A review that has run out shows why until the writer does something else. */
  #leaveSpentReview(): void {
    const { budget, review } = this.parts;
    if (review.progress && this.#loop.status === "capped" && !budget.admit().ok) review.end();
    this.checkBudget();
  }

  #apply(event: LoopEvent): void {
    const [loop, effects] = advance(this.#loop, event);
    this.#loop = loop;
    this.#report();
    for (const effect of effects) this.#perform(effect);
  }

  #report(): void {
    const { state } = this;
    const isLoading = state.status === "offline" && !state.diagnostic;
    if (isLoading || JSON.stringify(state) === this.#reported) return;
    this.#reported = JSON.stringify(state);
    this.changed.emit(state);
  }

  #perform(effect: LoopEffect): void {
    const { clock, limits } = this.parts;
    switch (effect.type) {
      case "startCycle":
        return void this.#takeCycle(effect.cycleId);
      case "abortCycle":
        return this.#cycleClaim?.abort();
      case "awaitPause":
        this.#cancelPause?.();
        this.#cancelPause = clock.after(limits().typingPauseSeconds * 1_000, () =>
          this.#apply({ type: "typingPaused" }),
        );
    }
  }

  async #takeCycle(cycleId: number): Promise<void> {
    const { sessionLock, review } = this.parts;
    this.#cycleClaim = new AbortController();
    const ran = await sessionLock.take(this.#cycleClaim, (lease) =>
      review.progress ? this.#runReview(cycleId, lease) : this.#runCycle(cycleId, lease),
    );
    const outcome: CycleOutcome = ran.ok ? ran.value : { type: "failed", diagnostic: ran.message };
    // A review that has failed waits for the writer, and is not taken up again by their next keystroke.
    const isSpent = !ran.ok && ran.code === "over-budget";
    if (!isSpent && isCurrentCycle(this.#loop, cycleId)) review.end();
    this.checkBudget();
    this.#apply({ type: "cycleEnded", cycleId, outcome });
  }

  /** To the loop, a whole Review all is one cycle. What the writer types meanwhile is read after it. */
  async #runReview(id: number, { signal }: SessionLease): Promise<Result<CycleOutcome>> {
    const ran = await this.parts.review.run(signal);
    if (!ran.ok) return ran;
    if (mayYield(this.#loop, id)) this.parts.sessionLock.session?.recordYield(this.#loop.latestRevision);
    return ok({ type: "yielded", hasMoreToRead: false });
  }

  async #runCycle(id: number, lease: SessionLease): Promise<Result<CycleOutcome>> {
    this.#batch = { hasWait: false, hasRefusal: false };
    const pages = this.parts.newPages();
    const page = await pages.open();
    if (!page.ok) return page;
    if (!page.value) return this.#finish(id, pages);
    const briefing = await this.parts.briefing.compose();
    if (!briefing.ok) return briefing;
    const cycle: RunningCycle = (this.#running = { id, pages });
    const ran = await lease
      .say(`${briefing.value}\n\n${page.value}`)
      .finally(() => (this.#running = undefined));
    const outcome = await cycle.finished;
    return ran.ok ? (outcome ?? ok({ type: "unfinished" })) : ran;
  }
}
