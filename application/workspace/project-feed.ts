import type { Delivery } from "../../domain/delivery/event.ts";
import type { Document } from "../../domain/document/document.ts";
import type { Project } from "../../domain/project/project.ts";
import { ok, type Result } from "../../domain/result.ts";
import type { Source } from "../../domain/source/source.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import type { PartnerState } from "../contracts/agent.ts";
import type { Notice } from "../contracts/notice.ts";
import { Observable } from "../signal.ts";
import type { Inbox } from "./inbox.ts";
import { documentsAfter, sourcesAfter } from "../../domain/library/lists.ts";

/** The renderer's copy of the open project: a snapshot, then every delivery above it. */
export class ProjectFeed {
  readonly project = new Observable<Project | undefined>(undefined);
  readonly documents = new Observable<Document[]>([]);
  readonly sources = new Observable<Source[]>([]);
  readonly partner = new Observable<PartnerState | undefined>(undefined);
  #sequence = 0;
  #early: Notice[] | undefined = [];

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly inbox: Inbox,
  ) {}

  /** Subscribes first, so that nothing committed while the snapshot is read can be missed. */
  async hydrate(): Promise<Result<Project>> {
    this.bridge.subscribe((notice) => (this.#early ? this.#early.push(notice) : this.#hear(notice)));
    const snapshot = await this.bridge.call("window.hydrate", null);
    if (!snapshot.ok) return snapshot;
    const { sequence, project, documents, sources, suggestions, partner } = snapshot.value;
    this.#sequence = sequence;
    this.project.set(project);
    this.documents.set(documents);
    this.sources.set(sources);
    this.partner.set(partner);
    this.inbox.receive(suggestions);
    for (const notice of this.#early ?? []) this.#hear(notice);
    this.#early = undefined;
    return ok(project);
  }

  #hear(notice: Notice): void {
    if (notice.type === "agent.runtime") this.partner.set(notice.state);
    if (notice.type === "project.committed") this.#apply(notice.delivery);
  }

  #apply({ sequence, projectId, event }: Delivery): void {
    if (sequence <= this.#sequence) return;
    this.#sequence = sequence;
    if (projectId !== this.project.get()?.id) return;
    this.documents.set(documentsAfter(this.documents.get(), event));
    this.sources.set(sourcesAfter(this.sources.get(), event));
    if (event.type === "project.changed") this.project.set(event.project);
    if (event.type === "suggestion.changed") this.inbox.receive([event.suggestion]);
  }
}
