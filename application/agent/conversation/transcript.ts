import type { Message } from "../../../domain/partner/message.ts";
import type { Result } from "../../../domain/result.ts";
import { withoutReasoning } from "../../../domain/suggestion/wording.ts";
import type { Cancel } from "../../async/clock.ts";
import type { RetryQueue } from "../../async/retry-queue.ts";
import type { PartnerPorts } from "../ports.ts";

const STREAM_INTERVAL_MS = 60;

export interface StreamedAnswer {
  update: (soFar: string) => void;
  /** `ifSilent` stands in for an answer with no words; without it, such an answer leaves no trace. */
  end(outcome: Result<unknown>, ifSilent?: string): void;
}

/** The conversation as the writer sees it: shown as it happens, and stored once each message is whole. */
export class Transcript {
  constructor(
    private readonly ports: PartnerPorts,
    private readonly writes: RetryQueue,
    private readonly projectId: string,
  ) {}

  note(message: Omit<Message, "id">): void {
    this.#keep({ id: this.ports.newId(), ...message });
  }

  stream(fields: Pick<Message, "suggestionId"> = {}): StreamedAnswer {
    const id = this.ports.newId();
    let text = "";
    let cancelShow: Cancel | undefined;
    const message = (): Message => ({
      id,
      author: "partner",
      text: withoutReasoning(text).trim(),
      ...fields,
    });
    const show = () => {
      cancelShow = undefined;
      this.#show(message(), true);
    };
    show();
    return {
      update: (soFar) => {
        text = soFar;
        cancelShow ??= this.ports.clock.after(STREAM_INTERVAL_MS, show);
      },
      end: (outcome, ifSilent) => {
        cancelShow?.();
        const whole = message();
        const problem = outcome.ok ? (whole.text ? undefined : ifSilent) : outcome.message;
        if (whole.text || problem) this.#keep({ ...whole, problem });
        else this.#show(whole, false);
      },
    };
  }

  #keep(message: Message): void {
    this.writes.add(() => this.ports.storage("conversation.add", { projectId: this.projectId, message }));
    this.#show(message, false);
  }

  #show(message: Message, isStreaming: boolean): void {
    this.ports.notify({ type: "agent.message", projectId: this.projectId, message, isStreaming });
  }
}
