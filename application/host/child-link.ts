import { done, refuse, type Result } from "../../domain/result.ts";
import type { Clock } from "../clock.ts";
import { typed, type Contract, type Dispatch } from "../contracts/contract.ts";
import { handshakeOf, mismatches } from "../contracts/handshake.ts";
import type { Notice } from "../contracts/notice.ts";
import { Peer, UNAVAILABLE } from "../contracts/peer.ts";
import { Signal } from "../signal.ts";
import type { ChildProcess, Launch, LaunchChild } from "./ports.ts";

const HANDSHAKE_TIMEOUT_MS = 60_000;

/** The host's end of one child process. No request reaches a child whose handshake has not been checked. */
export class ChildLink<C extends Contract> {
  readonly notices = new Signal<Notice>();
  #running: { process: ChildProcess; ended: Promise<void> } | undefined;
  #peer: Peer | undefined;

  constructor(
    private readonly launchChild: LaunchChild,
    private readonly clock: Clock,
    private readonly build: string,
  ) {}

  readonly call = typed<C>(async (name, input) => (this.#peer ? this.#peer.call(name, input) : UNAVAILABLE));

  notify(notice: Notice): void {
    this.#peer?.notify(notice);
  }

  async start(launch: Launch, answer?: Dispatch): Promise<Result<null>> {
    const process = this.launchChild(launch);
    const ended = new Promise<void>((resolve) => process.channel.onClose(resolve));
    const peer = new Peer(process.channel, answer);
    this.#running = { process, ended };

    const greeted = await this.#shakeHands(launch, peer, ended);
    if (!greeted.ok) {
      await this.kill();
      return greeted;
    }
    peer.notices.subscribe((notice) => this.notices.emit(notice));
    this.#peer = peer;
    return done;
  }

  async kill(): Promise<void> {
    this.#peer = undefined;
    this.#running?.process.kill();
    await this.#running?.ended;
  }

  async #shakeHands({ child }: Launch, peer: Peer, ended: Promise<void>): Promise<Result<null>> {
    const { promise, resolve } = Promise.withResolvers<Result<null>>();
    const fail = (message: string) => resolve(refuse("start-up-failed", message));
    const cancelTimeout = this.clock.after(HANDSHAKE_TIMEOUT_MS, () =>
      fail(`Scribe's ${child} process did not start within a minute. Close other programs and try again.`),
    );
    void ended.then(() =>
      fail(`Scribe's ${child} process ended as it started. Reinstall Scribe; your work is kept.`),
    );
    const unsubscribe = peer.notices.subscribe((notice) => {
      if (notice.type === "child.failed") fail(notice.message);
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
