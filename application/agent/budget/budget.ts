import {
  dayOf,
  limitReached,
  NO_SPEND,
  NOTHING_SPENT,
  sum,
  type DaySpending,
  type Spend,
} from "../../../domain/partner/budget.ts";
import type { Limits } from "../../../domain/partner/limits.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { Clock } from "../../async/clock.ts";
import type { RetryQueue } from "../../async/retry-queue.ts";
import { Signal } from "../../async/signal.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

type Charge = (spend: Spend) => void;

/** Stands before every model request: cycles, answers, subagents and summaries alike. */
export interface Meter {
  /** Refuses, with a reason for the writer, once nothing more may be spent. */
  admit(): Result<null>;
  /**
   * As `admit`, for a request that is about to go. It waits while those under way might use up the budget, so
   * requests side by side overshoot no more than one does. Its cost must be charged once, even if nothing.
   */
  reserve(expected: Spend): Promise<Result<Charge>>;
}

/** Counts what is spent, against today's budget or that of a Review all. */
export class Budget implements Meter {
  readonly changed = new Signal<void>();
  #ledger = { day: "", spent: NOTHING_SPENT };
  #review: { limit: Spend; spent: Spend } | undefined;
  /** What each request under way is expected to cost, by the promise of its end. */
  readonly #underWay = new Map<Promise<void>, Spend>();

  constructor(
    private readonly storage: AgentStorage,
    private readonly writes: RetryQueue,
    private readonly clock: Clock,
    private readonly limits: () => Limits,
  ) {}

  async load(): Promise<Result<null>> {
    await this.writes.settle();
    const day = dayOf(this.clock.now());
    const spent = await this.storage("spending.get", { day });
    if (!spent.ok) return spent;
    this.#ledger = { day, spent: spent.value };
    return done;
  }

  get spentToday(): Spend & { daily: Spend } {
    const { daily, review } = this.#today;
    return { ...sum(daily, review), daily };
  }

  admit(): Result<null> {
    const reached = this.#limitReachedWith([]);
    if (!reached) return done;
    return refuse(
      "over-budget",
      this.#review
        ? `This review has used its budget of ${reached}. Choose Review all to go on from where it stopped.`
        : `Today's budget of ${reached} is spent. It renews at midnight, or you can raise it in Settings.`,
    );
  }

  async reserve(expected: Spend): Promise<Result<Charge>> {
    // A review was promised a ceiling, so there the request itself must fit too.
    const isTight = () =>
      this.#limitReachedWith([...this.#underWay.values(), this.#review ? expected : NO_SPEND]);
    while (this.admit().ok && isTight()) {
      if (this.#underWay.size > 0) await Promise.race(this.#underWay.keys());
      else if (this.#review) this.#review.spent = this.#review.limit;
    }
    const admitted = this.admit();
    if (!admitted.ok) return admitted;
    const ended = Promise.withResolvers<void>();
    this.#underWay.set(ended.promise, expected);
    return ok((spend) => {
      this.#underWay.delete(ended.promise);
      if (spend.tokens > 0) this.#charge(spend);
      ended.resolve();
    });
  }

  /** Until `closeReview`, this limit stands in for the daily one. */
  openReview(limit: Spend): void {
    this.#review = { limit, spent: NO_SPEND };
  }

  closeReview(): void {
    this.#review = undefined;
  }

  #limitReachedWith(expected: Spend[]): string | undefined {
    const { dailyTokens: tokens, dailyUsd: usd } = this.limits();
    const { spent, limit } = this.#review ?? { spent: this.#today.daily, limit: { tokens, usd } };
    return limitReached(expected.reduce(sum, spent), limit);
  }

  #charge(spend: Spend): void {
    const day = dayOf(this.clock.now());
    const purse = this.#review ? "review" : "daily";
    this.#ledger = { day, spent: { ...this.#today, [purse]: sum(this.#today[purse], spend) } };
    if (this.#review) this.#review.spent = sum(this.#review.spent, spend);
    this.writes.add(() => this.storage("spending.add", { day, purse, spend }));
    this.changed.emit();
  }

  get #today(): DaySpending {
    return this.#ledger.day === dayOf(this.clock.now()) ? this.#ledger.spent : NOTHING_SPENT;
  }
}
