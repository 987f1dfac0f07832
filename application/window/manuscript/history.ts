import type { PlacedChange } from "../../../domain/manuscript/history/comparison.ts";
import type { KeptRevision } from "../../../domain/manuscript/history/revision.ts";
import { Observable } from "../../async/signal.ts";
import type { Alerts } from "../alerts.ts";
import type { WindowPorts } from "../ports.ts";
import type { ActiveDocument } from "./active-document.ts";

const CHANGES_A_PAGE = 200;

/** What the chosen version changed, what has changed since, or the version's whole text. */
export type HistoryView = "changes" | "since" | "text";

export interface HistoryState {
  documentId: string;
  /** Newest first. */
  timeline: KeptRevision[];
  chosen: KeptRevision;
  view: HistoryView;
  comparison: { changes: PlacedChange[]; total: number };
}

type Choice = Omit<HistoryState, "comparison">;

function spanOf({ timeline, chosen, view }: Choice): { from: number; to: number } {
  if (view === "since") return { from: chosen.revision, to: timeline[0]!.revision };
  const previous = timeline.find(({ revision }) => revision < chosen.revision);
  return { from: view === "text" ? 0 : (previous?.revision ?? 0), to: chosen.revision };
}

/** The open document's past. */
export class History {
  /** Undefined while History is closed. */
  readonly state = new Observable<HistoryState | undefined>(undefined);
  /** The writer's latest choice, which `state` follows once its comparison has arrived. */
  #wanted: Choice | undefined;

  constructor(
    private readonly ports: WindowPorts,
    private readonly activeDocument: ActiveDocument,
    private readonly alerts: Alerts,
    /** Resolves once the page shows what storage holds. */
    private readonly catchUp: () => Promise<void>,
  ) {}

  /** Saves first, so that the newest entry is what is on the page. */
  async open(): Promise<void> {
    const documentId = this.activeDocument.current.get()?.document.id;
    if (!documentId || !(await this.activeDocument.flush())) return;
    const timeline = this.alerts.unwrap(await this.ports.bridge.call("history.timeline", { documentId }));
    if (timeline?.[0]) await this.#show({ documentId, timeline, chosen: timeline[0], view: "changes" });
  }

  close(): void {
    this.#wanted = undefined;
    this.state.set(undefined);
  }

  async choose(choice: Partial<Pick<Choice, "chosen" | "view">>): Promise<void> {
    if (this.#wanted) await this.#show({ ...this.#wanted, ...choice });
  }

  async showMore(): Promise<void> {
    const shown = this.state.get()?.comparison.changes.length ?? 0;
    if (this.#wanted) await this.#show(this.#wanted, shown * 2);
  }

  /** An empty name takes the name away. */
  async name({ documentId, revision }: KeptRevision, name: string): Promise<void> {
    const named = await this.ports.bridge.call("history.name", { documentId, revision, name });
    if (!named.ok) return this.alerts.raise(named.message);
    if (this.#wanted?.documentId !== documentId) return;
    const renamed = (each: KeptRevision) =>
      each.revision === revision ? { ...each, name: name.trim() || null } : each;
    const { timeline, chosen } = this.#wanted;
    await this.#show({ ...this.#wanted, timeline: timeline.map(renamed), chosen: renamed(chosen) });
  }

  /** The version becomes the newest revision. The text that it replaces stays in the timeline. */
  async restore({ documentId, revision }: KeptRevision): Promise<void> {
    if (await this.activeDocument.flush()) {
      const commandId = this.ports.newId();
      const restored = await this.ports.bridge.call("history.restore", { commandId, documentId, revision });
      if (this.alerts.unwrap(restored)) await this.catchUp();
    }
    this.close();
  }

  async #show(choice: Choice, limit = CHANGES_A_PAGE): Promise<void> {
    this.#wanted = choice;
    const { documentId } = choice;
    const compared = await this.ports.bridge.call("history.compare", {
      documentId,
      ...spanOf(choice),
      limit,
    });
    if (this.#wanted !== choice) return;
    const comparison = this.alerts.unwrap(compared);
    if (comparison) this.state.set({ ...choice, comparison });
    else this.close();
  }
}
