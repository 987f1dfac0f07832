import { advance } from "../../domain/loop/advance.ts";
import {
  initialLoop,
  isCurrentCycle,
  mayYield,
  type CycleOutcome,
  type LoopEffect,
  type LoopEvent,
} from "../../domain/loop/loop.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";
import type { Cancel, Clock } from "../clock.ts";
import type { PartnerState, ReadingScope } from "../contracts/agent.ts";
import { Signal } from "../signal.ts";
import type { Briefing } from "./briefing.ts";
import type { ModelSession } from "./ports.ts";
import type { Reader } from "./reader.ts";

const TYPING_PAUSE_MS = 3_000;
const MAX_TURNS_A_CYCLE = 30;

/** Performs the effects of the loop in `domain/loop`, and feeds back what came of them. */
export class Partner {
  readonly changed = new Signal<PartnerState>();
  #loop = initialLoop;
  #session: ModelSession | undefined;
  /** Cycles run one after another, also when an aborted one is still winding down. */
  #cycles: Promise<void> = Promise.resolve();
  #outcome: CycleOutcome | undefined;
  #cancelPause: Cancel | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly briefing: Briefing,
    private readonly clock: Clock,
  ) {}

  get state(): PartnerState {
    const { status, activeRevision, cycles, diagnostic } = this.#loop;
    return {
      status,
      activeRevision,
      cycles,
      diagnostic,
      sessionId: this.#session?.id,
      model: this.#session?.model,
    };
  }

  attach(session: Result<ModelSession>): void {
    this.#session = session.ok ? session.value : undefined;
    this.#apply(
      session.ok
        ? { type: "configured", yieldedRevision: session.value.yieldedRevision }
        : { type: "unconfigured", diagnostic: session.message },
    );
  }

  async start(scope: ReadingScope): Promise<void> {
    const hasRequestedWork = scope.type === "all" && (await this.reader.hasUnreadText());
    this.reader.widen(scope);
    this.#apply({ type: "started", hasRequestedWork });
  }

  async stop(): Promise<void> {
    this.#cancelPause?.();
    this.#apply({ type: "stopped" });
    await this.#cycles;
  }

  noteRevision(revision: number): void {
    this.#apply({ type: "revised", revision });
  }

  /** Ends the cycle either way; only a wait on the latest revision counts its text as reviewed. */
  async waitForChanges(): Promise<Result<string>> {
    this.#outcome = { type: "unfinished" };
    if (!mayYield(this.#loop)) {
      return refuse(
        "newer-revision",
        "The writer has changed the text meanwhile. Stop here; a new cycle will follow.",
      );
    }
    const revision = this.#loop.latestRevision;
    const finished = await this.reader.finishCycle();
    if (!finished.ok) return finished;
    this.#session?.recordYield(revision);
    this.#outcome = { type: "yielded", ...finished.value };
    return ok("Waiting for the writer.");
  }

  #apply(event: LoopEvent): void {
    const [loop, effects] = advance(this.#loop, event);
    const before = JSON.stringify(this.state);
    this.#loop = loop;
    if (JSON.stringify(this.state) !== before) this.changed.emit(this.state);
    for (const effect of effects) this.#perform(effect);
  }

  #perform(effect: LoopEffect): void {
    switch (effect.type) {
      case "startCycle":
        this.#cycles = this.#cycles.then(async () => {
          const outcome = await this.#runCycle(effect.cycleId).catch((error) => failure(messageOf(error)));
          this.#apply({ type: "cycleEnded", cycleId: effect.cycleId, outcome });
        });
        return;
      case "abortCycle":
        void this.#session?.abort();
        return;
      case "awaitPause":
        this.#cancelPause?.();
        this.#cancelPause = this.clock.after(TYPING_PAUSE_MS, () => this.#apply({ type: "typingPaused" }));
    }
  }

  async #runCycle(cycleId: number): Promise<CycleOutcome> {
    this.#outcome = undefined;
    const begun = await this.reader.beginCycle();
    const message = begun.ok ? await this.briefing.compose() : begun;
    if (!message.ok) return failure(message.message);
    if (!this.#session || !isCurrentCycle(this.#loop, cycleId)) return { type: "unfinished" };

    let turns = 0;
    const isOver = () => this.#outcome !== undefined || ++turns >= MAX_TURNS_A_CYCLE;
    const ran = await this.#session.run(message.value, isOver);
    return ran.ok ? (this.#outcome ?? { type: "unfinished" }) : failure(ran.message);
  }
}

const failure = (diagnostic: string): CycleOutcome => ({ type: "failed", diagnostic });
