import { refuse, type Result } from "../../domain/result.ts";
import type { NewId } from "../async/clock.ts";
import type { OutsideFile } from "../contracts/library.ts";

type Release = () => Promise<void>;

/** Files that the writer chose. A window holds single-use tickets for them, so it can never name a path. */
export class PickedFiles {
  readonly #files = new Map<string, { file: OutsideFile; release: Release | undefined }>();

  constructor(private readonly newId: NewId) {}

  offer(file: OutsideFile, release?: Release): string {
    const ticket = this.newId();
    this.#files.set(ticket, { file, release });
    return ticket;
  }

  async redeem<T>(ticket: string, read: (file: OutsideFile) => Promise<Result<T>>): Promise<Result<T>> {
    const picked = this.#files.get(ticket);
    if (!picked) return refuse("no-such-file", "That file is no longer available. Choose it again.");
    this.#files.delete(ticket);
    try {
      return await read(picked.file);
    } finally {
      await picked.release?.();
    }
  }
}
