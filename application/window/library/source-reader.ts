import { Observable } from "../../async/signal.ts";
import type { SourcePart } from "../../contracts/library.ts";
import type { HostRequests } from "../host-requests.ts";

export interface Reading extends SourcePart {
  sourceId: string;
  /** The words that were asked for, whether or not they were found. */
  quote: string | undefined;
}

/** The source that is open beside the draft. */
export class SourceReader {
  readonly current = new Observable<Reading | undefined>(undefined);
  #latestRequest = 0;

  constructor(private readonly host: HostRequests) {}

  /** Shows the source from its start, or at the quote, highlighted. */
  open(sourceId: string, quote?: string): Promise<void> {
    return this.#show(sourceId, 0, quote);
  }

  async turnTo(index: number): Promise<void> {
    const reading = this.current.get();
    if (reading) await this.#show(reading.sourceId, index, undefined);
  }

  close(): void {
    this.#latestRequest++;
    this.current.set(undefined);
  }

  async #show(sourceId: string, index: number, quote: string | undefined): Promise<void> {
    const request = ++this.#latestRequest;
    const part = await this.host.ask("source.readPart", { sourceId, index, quote });
    if (part && request === this.#latestRequest) this.current.set({ ...part, sourceId, quote });
  }
}
