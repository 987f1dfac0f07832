import type { Result } from "../../domain/result.ts";
import { Observable } from "../async/signal.ts";

/** What has just been done, with one thing that the writer can do about it, such as Undo. */
export interface Offer {
  message: string;
  label: string;
  run: () => unknown;
}

/** Things that went wrong, shown until the writer closes them, and the latest offer. */
export class Alerts {
  readonly messages = new Observable<string[]>([]);
  readonly offered = new Observable<(Offer & { id: number }) | undefined>(undefined);
  #offers = 0;

  raise(message: string): void {
    this.messages.set([...new Set([...this.messages.get(), message])]);
  }

  close(message: string): void {
    this.closeWhere((each) => each === message);
  }

  closeWhere(isOver: (message: string) => boolean): void {
    const messages = this.messages.get();
    if (messages.some(isOver)) this.messages.set(messages.filter((each) => !isOver(each)));
  }

  /** Replaces the offer before it. Gives a function that withdraws this one, if it still stands. */
  offer(offer: Offer): () => void {
    const id = ++this.#offers;
    this.offered.set({ ...offer, id });
    return () => {
      if (this.offered.get()?.id === id) this.withdraw();
    };
  }

  /** An offer can be taken only once. */
  takeOffer(): void {
    const offer = this.offered.get();
    this.withdraw();
    offer?.run();
  }

  withdraw(): void {
    this.offered.set(undefined);
  }

  /** The result's value; a refusal becomes an alert. */
  unwrap<T>(result: Result<T>): T | undefined {
    if (!result.ok) this.raise(result.message);
    return result.ok ? result.value : undefined;
  }
}
