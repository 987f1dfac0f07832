import type { Delivery } from "../../../domain/data/delivery/event.ts";
import { documentsAfter, sourcesAfter } from "../../../domain/library/contents.ts";
import type { Project } from "../../../domain/library/project.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import { Observable } from "../../async/signal.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { PartnerState } from "../../contracts/partner.ts";
import { DeliveryStream, type Hydration } from "../data/delivery-stream.ts";
import type { Inbox } from "../suggestion/inbox.ts";

/** The renderer's copy of the open project: a snapshot, then every delivery above it. */
export class ProjectFeed {
  readonly project = new Observable<Project | undefined>(undefined);
  /** Changes only when another project is opened. Empty until the first snapshot. */
  readonly projectId = new Observable("");
  readonly documents = new Observable<Document[]>([]);
  readonly sources = new Observable<Source[]>([]);
  readonly partner = new Observable<PartnerState | undefined>(undefined);
  readonly stream: DeliveryStream;

  constructor(
    bridge: DesktopBridge,
    private readonly inbox: Inbox,
  ) {
    this.stream = new DeliveryStream(bridge);
    this.documents.subscribe((documents) => inbox.showFor(documents));
    this.stream.snapshots.subscribe((snapshot) => this.#install(snapshot));
    this.stream.deliveries.subscribe((delivery) => this.#apply(delivery));
    bridge.subscribe((notice) => notice.type === "agent.runtime" && this.partner.set(notice.state));
  }

  #install({ project, documents, sources, suggestions, queued, partner }: Hydration): void {
    this.projectId.set(project.id);
    this.project.set(project);
    this.documents.set(documents);
    this.sources.set(sources);
    this.partner.set(partner);
    this.inbox.replace([...suggestions, ...queued]);
  }

  #apply({ projectId, event }: Delivery): void {
    if (projectId !== this.projectId.get()) return;
    this.documents.set(documentsAfter(this.documents.get(), event));
    this.sources.set(sourcesAfter(this.sources.get(), event));
    if (event.type === "project.changed") this.project.set(event.project);
    if (event.type === "suggestion.changed") this.inbox.receive([event.suggestion]);
  }
}
