import { z } from "zod";
import { done, type Result } from "../../domain/result.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import { Save } from "../contracts/catch-up.ts";
import { Turns } from "../turns.ts";
import { sendSave } from "./send-save.ts";

/** The renderer's own storage, shared by its windows. Synchronous, because a closing page cannot wait. */
export interface JournalStore {
  /** False if there is no room. */
  put(key: string, value: unknown): boolean;
  remove(key: string): void;
  entries(): [key: string, value: unknown][];
}

/** Saves that storage has not acknowledged, kept where they survive a closed tab or a crashed window. */
export class Journal {
  readonly #own = new Set<string>();
  readonly #replays = new Turns();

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
    return this.#replays.take(async () => {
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
    let base: number | undefined;
    for (const save of saves) {
      const sent = await sendSave(this.bridge, { ...save, baseRevision: base ?? save.baseRevision });
      if (!sent.ok) return sent;
      base = sent.value.baseRevision;
    }
    return done;
  }
}
