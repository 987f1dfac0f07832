import {
  limitReached,
  NO_SPEND,
  NOTHING_SPENT,
  sum,
  type DaySpending,
  type Spend,
} from "../../domain/budget/budget.ts";
import type { Limits } from "../../domain/budget/limits.ts";
import { done, refuse, type Result } from "../../domain/result.ts";
import type { Clock } from "../clock.ts";
import type { AgentStorage } from "../contracts/storage.ts";
import { Signal } from "../signal.ts";

/** Stands before every model request: cycles, answers, subagents and summaries alike. */
export interface Meter {
  /** Refuses, with a reason for the writer, once nothing more may be spent. */
  admit(): Result<null>;
  charge(spend: Spend): void;
}

/** The writer's own calendar day, as YYYY-MM-DD. */
const dayOf = (ms: number): string =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Counts what is spent, against today's budget or that of a Review all. */
export class Budget implements Meter {
  readonly changed = new Signal<void>();
  #ledger = { day: "", spent: NOTHING_SPENT };
  #review: { limit: Spend; spent: Spend } | undefined;

  constructor(
    private readonly storage: AgentStorage,
    private readonly clock: Clock,
    private readonly limits: () => Limits,
  ) {}

  async load(): Promise<Result<null>> {
    const day = dayOf(this.clock.now());
    const spent = await this.storage("spending.get", { day });
    if (!spent.ok) return spent;
    this.#ledger = { day, spent: spent.value };
    return done;
  }

  get spentToday(): Spend {
    return sum(this.#today.daily, this.#today.review);
  }

  admit(): Result<null> {
    const { dailyTokens: tokens, dailyUsd: usd } = this.limits();
    const { spent, limit } = this.#review ?? { spent: this.#today.daily, limit: { tokens, usd } };
    const reached = limitReached(spent, limit);
    if (!reached) return done;
    return refuse(
      "over-budget",
      this.#review
        ? `This review has used its budget of ${reached}. Choose Review all to go on from where it stopped.`
        : `Today's budget of ${reached} is spent. It renews at midnight, or you can raise it in Settings.`,
    );
  }

  charge(spend: Spend): void {
    const day = dayOf(this.clock.now());
    const purse = this.#review ? "review" : "daily";
    this.#ledger = { day, spent: { ...this.#today, [purse]: sum(this.#today[purse], spend) } };
    if (this.#review) this.#review.spent = sum(this.#review.spent, spend);
    void this.storage("spending.add", { day, purse, spend });
    this.changed.emit();
  }

  /** Until `closeReview`, this limit stands in for the daily one. */
  openReview(limit: Spend): void {
    this.#review = { limit, spent: NO_SPEND };
  }

  closeReview(): void {
    this.#review = undefined;
  }

  get #today(): DaySpending {
    return this.#ledger.day === dayOf(this.clock.now()) ? this.#ledger.spent : NOTHING_SPENT;
  }
}
