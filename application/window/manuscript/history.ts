import type { PlacedChange } from "../../../domain/manuscript/history/comparison.ts";
import type { KeptRevision } from "../../../domain/manuscript/history/revision.ts";
import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";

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
    private readonly core: Core<"host" | "newId" | "feed" | "activeDocument" | "alerts">,
    /** Resolves once the page shows what storage holds. */
    private readonly catchUp: () => Promise<void>,
  ) {
    core.feed.projectId.subscribe(() => this.close());
  }

  async open(): Promise<void> {
    const documentId = this.core.activeDocument.id;
    if (!documentId) return;
    const timeline = await this.core.host.ask("history.timeline", { documentId });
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
    const named = await this.core.host.ask("history.name", { documentId, revision, name });
    if (named === undefined || this.#wanted?.documentId !== documentId) return;
    const renamed = (each: KeptRevision) =>
      each.revision === revision ? { ...each, name: name.trim() || null } : each;
    const { timeline, chosen } = this.#wanted;
    await this.#show({ ...this.#wanted, timeline: timeline.map(renamed), chosen: renamed(chosen) });
  }

  /** The version becomes the newest revision. The text that it replaces stays in the timeline. */
  async restore({ documentId, revision }: KeptRevision): Promise<void> {
    const commandId = this.core.newId();
    if (await this.core.host.ask("history.restore", { commandId, documentId, revision }))
      await this.catchUp();
    this.close();
  }

  async #show(choice: Choice, limit = CHANGES_A_PAGE): Promise<void> {
    this.#wanted = choice;
    const { documentId } = choice;
    const compared = await this.core.host.attempt("history.compare", {
      documentId,
      ...spanOf(choice),
      limit,
    });
    if (this.#wanted !== choice) return;
    const comparison = this.core.alerts.unwrap(compared);
    if (comparison) this.state.set({ ...choice, comparison });
    else this.close();
  }
}
