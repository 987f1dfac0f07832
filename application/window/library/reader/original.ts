import { MAX_BYTES_AT_ONCE, type ByteRange } from "../../../contracts/reader.ts";
import type { HostRequests } from "../../host-requests.ts";

/** A parser that is going through a table asks for it a little at a time. */
const READ_AHEAD_BYTES = 2 ** 17;

/** Storage's reason, in words for the writer. */
export class UnreadableOriginal extends Error {}

type Waiting = ByteRange & PromiseWithResolvers<Uint8Array>;

function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The file that a source was converted from, read by ranges. Those asked for during one request share the next. */
export class Original {
  readonly #waiting: Waiting[] = [];
  #isReading = false;
  #ahead: { from: number; bytes: Uint8Array } = { from: 0, bytes: new Uint8Array() };

  constructor(
    private readonly host: Pick<HostRequests, "attempt">,
    private readonly sourceId: string,
  ) {}

  async size(): Promise<number> {
    return (await this.#request([])).size;
  }

  async read(from: number, to: number): Promise<Uint8Array<ArrayBuffer>> {
    const [start, ahead] = [from - this.#ahead.from, this.#ahead.bytes];
    if (start >= 0 && start + to - from <= ahead.length) return ahead.slice(start, start + to - from);
    const pieces = Array.from({ length: Math.ceil((to - from) / MAX_BYTES_AT_ONCE) }, (_, index) => {
      const first = from + index * MAX_BYTES_AT_ONCE;
      return {
        from: first,
        length: Math.min(MAX_BYTES_AT_ONCE, to - first),
        ...Promise.withResolvers<Uint8Array>(),
      };
    });
    this.#waiting.push(...pieces);
    if (!this.#isReading) void this.#readWaiting();
    const bytes = new Uint8Array(to - from);
    await Promise.all(pieces.map(async (piece) => bytes.set(await piece.promise, piece.from - from)));
    return bytes;
  }

  async #readWaiting(): Promise<void> {
    this.#isReading = true;
    while (this.#waiting.length > 0) {
      let total = 0;
      const fitting = this.#waiting.filter(({ length }) => (total += length) <= MAX_BYTES_AT_ONCE).length;
      const batch = this.#waiting.splice(0, fitting);
      const least = batch.length === 1 ? READ_AHEAD_BYTES : 0;
      try {
        const read = await this.#request(
          batch.map(({ from, length }) => ({ from, length: Math.max(least, length) })),
        );
        const pieces = read.pieces.map(bytesOf);
        if (least) this.#ahead = { from: batch[0]!.from, bytes: pieces[0]! };
        for (const [index, { length, resolve }] of batch.entries())
          resolve(pieces[index]!.subarray(0, length));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#isReading = false;
  }

  async #request(ranges: ByteRange[]) {
    const read = await this.host.attempt("source.readOriginal", { sourceId: this.sourceId, ranges });
    if (!read.ok) throw new UnreadableOriginal(read.message);
    return read.value;
  }
}
