import type { Project } from "../../../domain/library/project.ts";
import { done, refuse, type Result } from "../../../domain/result.ts";
import { Observable } from "../../async/signal.ts";
import { windowContract, type DesktopBridge } from "../../contracts/bridge.ts";
import { dispatcher } from "../../rpc/contract.ts";
import { isReturn, tellsOfOutage } from "../../rpc/outage.ts";
import { UNAVAILABLE } from "../../rpc/peer.ts";
import type { Core } from "../core.ts";
import type { Journal } from "../manuscript/journal.ts";
import { keptCopyInWords } from "../manuscript/lost-pages.ts";

/** This window's standing with the host: whether it is connected, and whether it is the one that edits. */
export class Presence {
  readonly isConnected = new Observable(true);
  readonly isSuperseded = new Observable(false);
  #timesGivenWay = 0;

  constructor(
    private readonly core: Core<"host" | "feed" | "activeDocument" | "alerts">,
    private readonly bridge: DesktopBridge,
    private readonly journal: Journal,
  ) {
    const { host, alerts } = core;
    const handlers = { "window.flush": () => this.#flush(), "window.giveWay": () => this.#giveWay() };
    bridge.answer(dispatcher(windowContract, handlers, "host"));
    journal.keptAside.subscribe((copy) => alerts.raise(keptCopyInWords(copy)));
    host.subscribe((notice) => {
      if (isReturn(notice)) alerts.closeWhere(tellsOfOutage);
      if (notice.type === "host.alert") alerts.raise(notice.message);
      if (notice.type === "project.invalidated") void this.#sendUnsaved();
      if (notice.type !== "host.link") return;
      this.isConnected.set(notice.isUp);
      // A tab that only comes back must not take the pen from one that the writer has just opened.
      if (notice.isUp && !this.isSuperseded.get()) void this.#join(false);
    });
  }

  /** Makes this the window that edits, once any other has saved. */
  takeOver(): Promise<void> {
    return this.#join(true);
  }

  async #join(takeOver: boolean): Promise<void> {
    const timesGivenWay = this.#timesGivenWay;
    const claim = await this.core.host.ask("window.claim", { takeOver });
    if (!claim) return;
    if (!claim.mayEdit) {
      await this.#giveWay();
      return;
    }
    const shown = this.core.feed.project.get();
    await this.#sendUnsaved();
    // The other window may have turned to another project. The writer has asked to write in this one.
    // Straight to the bridge, since text that cannot be saved is one more reason to stay with its project.
    if (takeOver && shown) await this.bridge.call("window.openProject", { projectId: shown.id });
    if (timesGivenWay === this.#timesGivenWay) this.core.feed.stream.heldProjectId = undefined;
    const hydrated = await this.core.feed.stream.hydrate();
    this.#tellOfChange(shown);
    // Storage that is restarting asks for a snapshot itself once it is back.
    if (!hydrated.ok && hydrated.code !== UNAVAILABLE.code) this.core.alerts.raise(hydrated.message);
    void this.core.activeDocument.untilStill().then(() => this.core.host.attempt("window.ready", null));
    // A third window may have taken over meanwhile.
    if (timesGivenWay === this.#timesGivenWay) this.isSuperseded.set(false);
  }

  /** For a project that is in the trash by now, or a Scribe that was started again on another. */
  #tellOfChange(shown: Project | undefined): void {
    const project = this.core.feed.project.get();
    if (shown && project && project.id !== shown.id)
      this.core.alerts.raise(`“${shown.name}” is no longer open. This window now shows “${project.name}”.`);
  }

  async #sendUnsaved(): Promise<void> {
    const [replayed] = await Promise.all([this.journal.replay(), this.#flush()]);
    if (replayed.ok) return;
    this.core.alerts.raise(
      `Text from a window that closed is not saved yet. ${replayed.message} It is kept, and Scribe will try again when you reload.`,
    );
  }

  #giveWay(): Promise<Result<null>> {
    this.#timesGivenWay++;
    this.core.feed.stream.heldProjectId = this.core.feed.project.get()?.id;
    this.isSuperseded.set(true);
    return this.#flush();
  }

  async #flush(): Promise<Result<null>> {
    const autosave = this.core.activeDocument.current.get()?.autosave;
    await autosave?.flush();
    const state = autosave?.state.get();
    return state?.status === "failed" ? refuse("not-saved", state.message) : done;
  }
}
