import { z } from "zod";
import { combine } from "../../../domain/manuscript/document/merge.ts";
import { done, type Result } from "../../../domain/result.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import { Signal } from "../../async/signal.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import { BASE_LOST, Save, type KeptCopy } from "../../contracts/manuscript.ts";
import { sendSave, type Sent } from "./send-save.ts";

/** The renderer's own storage, shared by its windows. Synchronous, because a closing page cannot wait. */
export interface JournalStore {
  /** False if there is no room. */
  put(key: string, value: unknown): boolean;
  remove(key: string): void;
  entries(): [key: string, value: unknown][];
}

/** Saves that storage has not acknowledged, kept where they survive a closed tab or a crashed window. */
export class Journal {
  /** Text that was made for a library which has since been restored, and is now a document of its own. */
  readonly keptAside = new Signal<KeptCopy>();
  readonly #own = new Set<string>();
  readonly #replays = new SerialQueue();

  constructor(
    private readonly store: JournalStore,
    private readonly bridge: DesktopBridge,
  ) {}

  /** Replaces what is kept under the key. Each save builds on the one before it. False if they are not safe. */
  record(key: string, saves: Save[]): boolean {
    this.#own.add(key);
    if (saves.length > 0) return this.store.put(key, saves);
    this.store.remove(key);
    return true;
  }

  /** Commits what other page loads left behind. Whatever cannot be committed stays for the next time. */
  replay(): Promise<Result<null>> {
    return this.#replays.run(async () => {
      let outcome = done;
      for (const [key, value] of this.store.entries()) {
        const saves = this.#own.has(key) ? undefined : z.array(Save).safeParse(value).data;
        const sent = saves && (await this.#send(saves));
        if (sent?.ok) this.store.remove(key);
        // An unknown document belongs to another data folder that was once served at this address.
        else if (sent && sent.code !== "no-such-document") outcome = sent;
      }
      return outcome;
    });
  }

  async #send(saves: Save[]): Promise<Result<null>> {
    let last: Sent | undefined;
    for (const save of saves) {
      const { baseRevision, origin } = last ?? save;
      const sent = await sendSave(this.bridge, { ...save, baseRevision, origin });
      if (!sent.ok) return sent.code === BASE_LOST ? this.#keepAside(saves) : sent;
      last = sent.value;
    }
    return done;
  }

  async #keepAside(saves: Save[]): Promise<Result<null>> {
    const { documentId, baseRevision, origin } = saves[0]!;
    const blocks = saves.map(({ changes }) => changes).reduce(combine).put;
    const kept = await this.bridge.call("document.keepLost", {
      documentId,
      baseRevision,
      origin: origin!,
      blocks,
    });
    if (kept.ok && kept.value) this.keptAside.emit(kept.value);
    return kept.ok ? done : kept;
  }
}
