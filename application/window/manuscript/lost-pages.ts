import { done, type Result } from "../../../domain/result.ts";
import { Observable } from "../../async/signal.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import { BASE_LOST, type KeptCopy } from "../../contracts/manuscript.ts";
import type { Alerts } from "../alerts.ts";
import type { OpenDocument } from "./open-document.ts";

export const keptCopyInWords = ({ title, projectName }: KeptCopy): string =>
  "Your library has gone back to an earlier state, as after a restore. " +
  `The text that it no longer had is kept as the document “${title}”, in “${projectName}”.`;

const RELOADED =
  "Your library has gone back to an earlier state, as after a restore. The page now shows what it holds.";

/** Holds pages against the library, which may have been restored or replaced since they were read. */
export class LostPages {
  /** Set while the page's text is not known to be in the library, with the reason if one is known. */
  readonly doubt = new Observable<{ message?: string } | undefined>(undefined);

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly alerts: Alerts,
  ) {
    bridge.subscribe((notice) => {
      if (notice.type === "storage.displaced") this.doubt.set({ message: notice.message });
      if (notice.type === "host.link" && !notice.isUp) this.doubt.set({});
    });
  }

  /** Calls `drop` for each page that does not belong to this library, at a moment when its text is safe. */
  async check(pages: OpenDocument[], drop: (page: OpenDocument) => void): Promise<Result<null>> {
    const doubt = this.doubt.get();
    const outcomes = await Promise.all(pages.map((page) => this.#check(page, () => drop(page))));
    const outcome = outcomes.find(({ ok }) => !ok) ?? done;
    if (this.doubt.get() === doubt) this.doubt.set(outcome.ok ? undefined : (doubt ?? {}));
    return outcome;
  }

  async #check(page: OpenDocument, drop: () => void): Promise<Result<null>> {
    const { autosave } = page;
    const { base } = autosave;
    if (!base) return done;
    const found = await this.bridge.call("document.findBase", base);
    if (found.ok) autosave.rebase(base, found.value.revision, found.value.origin);
    else if (found.code === BASE_LOST) return this.#keep(page, drop);
    else if (found.code !== "no-such-document") return found;
    // Deleted, or another data folder's. Unsaved text stays on the page and in the journal.
    else if (autosave.state.get().status === "saved") drop();
    return done;
  }

  async #keep(page: OpenDocument, drop: () => void): Promise<Result<null>> {
    const blocks = page.placedBlocks();
    const { title } = page.document;
    const kept = await this.bridge.call("document.keepLost", { ...page.autosave.base!, title, blocks });
    if (!kept.ok) {
      this.doubt.set({ message: `The library no longer has the text of “${title}”. ${kept.message}` });
      return kept;
    }
    const hasTypedOn = page.placedBlocks().some((placed, index) => placed !== blocks[index]);
    if (hasTypedOn) return this.#keep(page, drop);
    page.autosave.abandon();
    drop();
    if (kept.value) this.alerts.raise(keptCopyInWords(kept.value));
    else if (blocks.length > 0) this.alerts.raise(RELOADED);
    return done;
  }
}
