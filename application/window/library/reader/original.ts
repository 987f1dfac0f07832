import { MAX_RANGE_BYTES } from "../../../contracts/reader.ts";
import type { HostRequests } from "../../host-requests.ts";

/** Storage's reason, in words for the writer. */
export class UnreadableOriginal extends Error {}

/** The file that a source was converted from, read by ranges. */
export class Original {
  constructor(
    private readonly host: HostRequests,
    private readonly sourceId: string,
  ) {}

  async size(): Promise<number> {
    return (await this.#range(0, 0)).size;
  }

  async read(from: number, to: number): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(to - from);
    for (let start = from; start < to; start += MAX_RANGE_BYTES) {
      const binary = atob((await this.#range(start, Math.min(MAX_RANGE_BYTES, to - start))).base64);
      for (let index = 0; index < binary.length; index++)
        bytes[start - from + index] = binary.charCodeAt(index);
    }
    return bytes;
  }

  async #range(from: number, length: number) {
    const range = await this.host.attempt("source.readOriginal", { sourceId: this.sourceId, from, length });
    if (!range.ok) throw new UnreadableOriginal(range.message);
    return range.value;
  }
}
