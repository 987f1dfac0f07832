import { z } from "zod";
import { refuse, type Result } from "../../domain/result.ts";
import { Signal } from "../async/signal.ts";
import { Notice } from "../contracts/notice.ts";
import type { Channel } from "./channel.ts";
import type { Dispatch } from "./contract.ts";

const Frame = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("call"), id: z.int(), name: z.string(), input: z.unknown() }),
  z.object({
    kind: z.literal("reply"),
    id: z.int(),
    result: z.discriminatedUnion("ok", [
      z.object({ ok: z.literal(true), value: z.unknown() }),
      z.object({ ok: z.literal(false), code: z.string(), message: z.string() }),
    ]),
  }),
  z.object({ kind: z.literal("notice"), notice: Notice }),
]);
type Frame = z.infer<typeof Frame>;

export const UNAVAILABLE = refuse("unavailable", "A part of Scribe is not running.");

const answerNothing: Dispatch = async (name) =>
  refuse("unknown-operation", `Nothing here answers "${name}".`);

/** One end of a channel: makes calls, answers calls and passes notices. */
export class Peer {
  readonly notices = new Signal<Notice>();
  readonly #pending = new Map<number, (result: Result<unknown>) => void>();
  #lastId = 0;
  #closed = false;

  constructor(
    private readonly channel: Channel,
    private readonly answer: Dispatch = answerNothing,
  ) {
    channel.onMessage((message) => {
      const frame = Frame.safeParse(message);
      if (frame.success) this.#receive(frame.data);
    });
    channel.onClose(() => {
      this.#closed = true;
      for (const settle of this.#pending.values()) settle(UNAVAILABLE);
      this.#pending.clear();
    });
  }

  readonly call: Dispatch = (name, input) =>
    new Promise((settle) => {
      if (this.#closed) return settle(UNAVAILABLE);
      this.#pending.set(++this.#lastId, settle);
      this.#send({ kind: "call", id: this.#lastId, name, input });
    });

  notify(notice: Notice): void {
    this.#send({ kind: "notice", notice });
  }

  #send(frame: Frame): void {
    if (!this.#closed) this.channel.send(frame);
  }

  #receive(frame: Frame): void {
    switch (frame.kind) {
      case "call":
        void this.answer(frame.name, frame.input).then((result) =>
          this.#send({ kind: "reply", id: frame.id, result }),
        );
        return;
      case "reply":
        this.#pending.get(frame.id)?.(frame.result);
        this.#pending.delete(frame.id);
        return;
      case "notice":
        this.notices.emit(frame.notice);
    }
  }
}
