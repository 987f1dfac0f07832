import type { CheckerStatus } from "../../../domain/evidence/on-device/model-files.ts";
import { FINISHED } from "../../../domain/evidence/on-device/progress.ts";
import { Refresh } from "../../async/refresh.ts";
import { Observable, Signal } from "../../async/signal.ts";
import { CHECKER_FAILED } from "../../contracts/checker.ts";
import type { Core } from "../core.ts";

/** Longer than the gap between saves during unbroken typing. */
export const REST_MS = 1_000;

/** Installs and removes the on-device checker, and keeps it reading while there is more and nobody types. */
export class OnDeviceChecker {
  readonly status = new Observable<CheckerStatus | undefined>(undefined);
  readonly progress = new Observable(FINISHED);
  /** Why it could not be installed or removed. */
  readonly failure = new Observable<string | undefined>(undefined);
  /** It has said something new, or has come or gone. */
  readonly changed = new Signal<"cards" | "verdicts">();
  readonly #reading: Refresh;
  #isWaiting = false;
  /** It is not tried again until it has been installed again, or Scribe restarts. */
  #hasFailed = false;

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "activeDocument" | "alerts">) {
    const { host, clock, feed, activeDocument } = core;
    this.#reading = new Refresh(clock, () => this.#read());
    host.subscribe((notice) => notice.type === "checker.changed" && this.#hear(notice.status));
    feed.stream.snapshots.subscribe(() => void this.#askStatus());
    activeDocument.current.subscribe(() => this.#readAfterRest());
    feed.stream.deliveries.subscribe(({ event }) => {
      if (event.type === "document.saved" || "projectRevision" in event) this.#readAfterRest();
      // The partner's verdict may take back one of its cards.
      else if (event.type === "claims.changed" && this.#isInstalled) this.changed.emit("cards");
    });
  }

  async ask(action: "install" | "pause" | "remove"): Promise<void> {
    this.failure.set(undefined);
    const result = await this.core.host.attempt(`checker.${action}`, null);
    if (!result.ok) this.failure.set(result.message);
  }

  get #isInstalled(): boolean {
    return this.status.get()?.state === "installed";
  }

  async #askStatus(): Promise<void> {
    const status = await this.core.host.attempt("checker.status", null);
    if (status.ok) this.#hear(status.value);
  }

  #hear(status: CheckerStatus): void {
    const wasInstalled = this.#isInstalled;
    this.status.set(status);
    if (wasInstalled !== this.#isInstalled) {
      this.#hasFailed = false;
      this.progress.set(FINISHED);
      this.changed.emit("cards");
    }
    this.#readAfterRest();
  }

  #readAfterRest(): void {
    if (!this.#isInstalled) return;
    this.#isWaiting = true;
    this.#reading.after(REST_MS);
  }

  async #read(): Promise<void> {
    const { host, feed, activeDocument, alerts } = this.core;
    this.#isWaiting = false;
    while (this.#isInstalled && !this.#isWaiting && !this.#hasFailed) {
      const [projectId, documentId] = [feed.projectId.get(), activeDocument.id];
      if (!projectId || !documentId) return;
      const caret = { documentId, blockId: activeDocument.draft?.caretBlockId() };
      const step = await host.attempt("checker.step", { projectId, caret });
      if (!this.#isInstalled) return;
      this.progress.set(step.ok ? step.value.progress : FINISHED);
      if (!step.ok) {
        this.#hasFailed = step.code === CHECKER_FAILED;
        if (this.#hasFailed) alerts.raise(step.message);
        return;
      }
      // While the writer types, the checks are on their way already, and must not be hurried.
      this.changed.emit(step.value.hasNewCards && !this.#isWaiting ? "cards" : "verdicts");
      if (step.value.progress.stage === "done") return;
    }
  }
}
