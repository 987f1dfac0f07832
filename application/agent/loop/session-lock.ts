import type { Limits } from "../../../domain/partner/limits.ts";
import { messageOf, refuse, type Result } from "../../../domain/result.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import { Signal } from "../../async/signal.ts";
import type { Meter } from "../budget/budget.ts";
import type { ModelSession } from "../model/ports.ts";

export const CANCELLED = refuse("cancelled", "Stopped.");
export const NO_MODEL = refuse("offline", "No model is set up. Choose one in Settings.");

/** The use of the session, for as long as one piece of work has it. */
export interface SessionLease {
  signal: AbortSignal;
  /** Lets the model take turns on the message until it stops, a tool ends the run, or a limit does. */
  say: (message: string, onText?: (text: string) => void) => Promise<Result<null>>;
}

export type Work<T> = (lease: SessionLease) => Promise<Result<T>>;

/** Gives the one session to one piece of work at a time, also while an aborted one is winding down. */
export class SessionLock {
  readonly turnEnded = new Signal<void>();
  session: ModelSession | undefined;
  readonly #queue = new SerialQueue();
  readonly #claims = new Map<AbortController, Promise<unknown>>();
  #isRunOver = false;
  #isClosed = false;

  constructor(
    private readonly meter: Meter,
    private readonly limits: () => Limits,
  ) {}

  open(session: ModelSession | undefined): void {
    this.session = session;
    this.#isClosed = false;
  }

  /** Until the next `open`, work is aborted as it arrives. */
  close(): void {
    this.#isClosed = true;
  }

  /** Never rejects. */
  take<T>(claim: AbortController, work: Work<T>): Promise<Result<T>> {
    const { signal } = claim;
    const lease: SessionLease = { signal, say: (message, onText) => this.#say(signal, message, onText) };
    const worked = this.#queue.run(() => work(lease));
    return this.alongside(claim, worked);
  }

  /** Watches over work that does not need the session, so that `clear` ends it too. Never rejects. */
  alongside<T>(claim: AbortController, work: Promise<Result<T>>): Promise<Result<T>> {
    if (this.#isClosed) claim.abort();
    const result = work
      .catch((error) => refuse("fault", messageOf(error)))
      .finally(() => this.#claims.delete(claim));
    this.#claims.set(claim, result);
    return result;
  }

  /** For a tool after which the model has nothing more to do. */
  endRun(): void {
    this.#isRunOver = true;
  }

  /** Aborts all work, present and queued, and resolves once it has ended. */
  async clear(): Promise<void> {
    for (const claim of this.#claims.keys()) claim.abort();
    await Promise.all(this.#claims.values());
  }

  async #say(signal: AbortSignal, message: string, onText?: (text: string) => void): Promise<Result<null>> {
    const { session, meter } = this;
    if (signal.aborted) return CANCELLED;
    if (!session) return NO_MODEL;
    const admitted = meter.admit();
    if (!admitted.ok) return admitted;

    this.#isRunOver = false;
    let turns = 0;
    const isOver = () => {
      this.turnEnded.emit();
      return this.#isRunOver || ++turns >= this.limits().turnsPerCycle;
    };
    const abort = () => void session.abort();
    signal.addEventListener("abort", abort);
    const ran = await session
      .run(message, isOver, onText)
      .finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) return CANCELLED;
    // The meter stops a request by failing it, and only the meter knows the real reason.
    const verdict = meter.admit();
    return ran.ok || verdict.ok ? ran : verdict;
  }
}
