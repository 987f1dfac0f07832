import { restartDelayMs } from "../../domain/data/delivery/back-off.ts";
import { done, refuse, type Result } from "../../domain/result.ts";
import type { Cancel, Clock } from "../async/clock.ts";
import { within } from "../async/deadline.ts";
import { Signal } from "../async/signal.ts";
import type { Notice } from "../contracts/notice.ts";
import { typed, type Contract, type Dispatch } from "../rpc/contract.ts";
import { handshakeOf, mismatches } from "../rpc/handshake.ts";
import { Peer, UNAVAILABLE } from "../rpc/peer.ts";
import type { ChildProcess, Launch, LaunchChild } from "./ports.ts";

const HANDSHAKE_TIMEOUT_MS = 60_000;
const FAREWELL_TIMEOUT_MS = 15_000;

interface Life {
  process: ChildProcess;
  ended: Promise<void>;
}

/**
 * The host's end of one child process. No request reaches a child whose handshake has not been checked.
 * Once started, a child that dies is started again, with back-off, until it is killed from here.
 */
export class ChildLink<C extends Contract> {
  readonly notices = new Signal<Notice>();
  readonly died = new Signal<void>();
  readonly restarted = new Signal<void>();
  #life: Life | undefined;
  #peer: Peer | undefined;
  /** What a call is told while there is no child. */
  #outage = UNAVAILABLE;
  #cancelRestart: Cancel | undefined;

  constructor(
    private readonly launchChild: LaunchChild,
    private readonly clock: Clock,
    private readonly build: string,
  ) {}

  readonly call = typed<C>(async (name, input) => (this.#peer ? this.#peer.call(name, input) : this.#outage));

  notify(notice: Notice): void {
    this.#peer?.notify(notice);
  }

  start(launch: Launch, answer?: Dispatch): Promise<Result<null>> {
    return this.#run(launch, answer, 0);
  }

  /** Gives the child a while to finish what `farewell` asks of it, then kills it. */
  async stop(farewell: () => Promise<unknown>): Promise<void> {
    await within(this.clock, FAREWELL_TIMEOUT_MS, farewell());
    await this.kill();
  }

  async kill(): Promise<void> {
    const life = this.#life;
    this.#life = this.#peer = undefined;
    this.#cancelRestart?.();
    life?.process.kill();
    await life?.ended;
  }

  /** `waitedMs` is the back-off that came before this start: 0 for the first, whose failure is final. */
  async #run(launch: Launch, answer: Dispatch | undefined, waitedMs: number): Promise<Result<null>> {
    const prepared = (waitedMs > 0 && launch.prepareRestart?.()) || done;
    if (!prepared.ok) {
      this.#outage = { ...UNAVAILABLE, message: prepared.message };
      this.#runLater(launch, answer, restartDelayMs(waitedMs, 0));
      return prepared;
    }
    const startedAt = this.clock.now();
    const process = this.launchChild(launch);
    const ended = new Promise<void>((resolve) => process.channel.onClose(resolve));
    const peer = new Peer(process.channel, answer);
    const life = (this.#life = { process, ended });

    const greeted = await this.#shakeHands(launch, peer, ended);
    if (life !== this.#life) return UNAVAILABLE;
    if (greeted.ok) {
      peer.notices.subscribe((notice) => this.notices.emit(notice));
      this.#peer = peer;
      this.#outage = UNAVAILABLE;
      if (waitedMs > 0) this.restarted.emit();
    } else if (waitedMs > 0) {
      this.#outage = { ...UNAVAILABLE, message: greeted.message };
      process.kill();
    } else await this.kill();

    void ended.then(() => {
      if (life !== this.#life) return;
      this.#peer = undefined;
      this.#runLater(launch, answer, restartDelayMs(waitedMs, this.clock.now() - startedAt));
      if (greeted.ok) this.died.emit();
    });
    return greeted;
  }

  #runLater(launch: Launch, answer: Dispatch | undefined, delayMs: number): void {
    this.#cancelRestart = this.clock.after(delayMs, () => void this.#run(launch, answer, delayMs));
  }

  async #shakeHands({ child }: Launch, peer: Peer, ended: Promise<void>): Promise<Result<null>> {
    const { promise, resolve } = Promise.withResolvers<Result<null>>();
    const fail = (message: string, code = "start-up-failed") => resolve(refuse(code, message));
    const cancelTimeout = this.clock.after(HANDSHAKE_TIMEOUT_MS, () =>
      fail(`Scribe's ${child} process did not start within a minute. Close other programs and try again.`),
    );
    void ended.then(() =>
      fail(`Scribe's ${child} process ended as it started. Reinstall Scribe; your work is kept.`),
    );
    const unsubscribe = peer.notices.subscribe((notice) => {
      if (notice.type === "child.failed") fail(notice.message, notice.code);
      if (notice.type !== "child.ready") return;
      const differing = mismatches(handshakeOf(child, this.build), notice.handshake);
      if (differing.length === 0) return resolve(done);
      fail(
        `Scribe's ${child} process comes from another version (it differs in ${differing.join(", ")}). ` +
          "Reinstall Scribe; your work is kept.",
      );
    });
    const result = await promise;
    cancelTimeout();
    unsubscribe();
    return result;
  }
}
