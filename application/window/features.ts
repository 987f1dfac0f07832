import { z } from "zod";
import { Observable } from "../async/signal.ts";
import { Alerts } from "./alerts.ts";
import { MaintenanceActions } from "./data/maintenance-actions.ts";
import { PreferenceActions } from "./data/preference-actions.ts";
import { Presence } from "./data/presence.ts";
import { EvidenceActions } from "./evidence/evidence-actions.ts";
import { FormDrafts } from "./form-drafts.ts";
import { Layout } from "./layout.ts";
import { FileActions } from "./library/file-actions.ts";
import { ImageActions } from "./library/image-actions.ts";
import { LibraryActions } from "./library/library-actions.ts";
import { ListActions } from "./library/list-actions.ts";
import { ProjectActions } from "./library/project-actions.ts";
import { ProjectFeed } from "./library/project-feed.ts";
import { SourceReader } from "./library/source-reader.ts";
import { ActiveDocument } from "./manuscript/active-document.ts";
import { Finder } from "./manuscript/finder.ts";
import { followStorage } from "./manuscript/follow-storage.ts";
import { History } from "./manuscript/history.ts";
import { ActivityFeed } from "./partner/activity-feed.ts";
import { Chat } from "./partner/chat.ts";
import { HarnessFeed } from "./partner/harness-feed.ts";
import { ModelActions } from "./partner/model-actions.ts";
import { PartnerActions } from "./partner/partner-actions.ts";
import { Planning } from "./partner/planning.ts";
import type { WindowPorts } from "./ports.ts";
import { Authorship } from "./suggestion/authorship.ts";
import { Inbox } from "./suggestion/inbox.ts";
import { SuggestionNavigator } from "./suggestion/suggestion-navigator.ts";

/** Everything that the window shows and does, with no React in it. */
export class WindowFeatures {
  readonly alerts = new Alerts();
  readonly inbox = new Inbox();
  /** The section of the Settings dialog that is showing, if it is open. */
  readonly settingsSection = new Observable<string | undefined>(undefined);
  readonly partnerTab = new Observable("suggestions");
  readonly preferences: PreferenceActions;
  readonly lists: ListActions;
  readonly authorship: Authorship;
  readonly feed: ProjectFeed;
  readonly activeDocument: ActiveDocument;
  readonly history: History;
  readonly data: MaintenanceActions;
  readonly presence: Presence;
  readonly sourceReader: SourceReader;
  readonly images: ImageActions;
  readonly files: FileActions;
  readonly partner: PartnerActions;
  readonly chat: Chat;
  readonly planning: Planning;
  readonly activity: ActivityFeed;
  readonly harness: HarnessFeed;
  readonly models: ModelActions;
  readonly evidence: EvidenceActions;
  readonly library: LibraryActions;
  readonly projects: ProjectActions;
  readonly finder: Finder;
  readonly review: SuggestionNavigator;
  readonly layout: Layout;

  constructor(private readonly ports: WindowPorts) {
    this.preferences = new PreferenceActions(ports.bridge, this.alerts);
    this.feed = new ProjectFeed(ports.bridge, this.inbox);
    this.activeDocument = new ActiveDocument(ports, this.inbox, this.alerts);
    this.data = new MaintenanceActions(ports.bridge);
    this.sourceReader = new SourceReader(ports.bridge, this.alerts);
    this.presence = new Presence(ports.bridge, ports.journal, this.feed, this.activeDocument, this.alerts);
    this.history = new History(
      ports,
      this.activeDocument,
      this.alerts,
      followStorage(this.feed, this.activeDocument, this.presence),
    );
    this.feed.stream.snapshots.subscribe(() => void this.preferences.load());
    this.feed.stream.deliveries.subscribe(({ event }) => this.preferences.hear(event));
    this.feed.projectId.subscribe(() => {
      this.alerts.withdraw();
      this.layout.closeProjectDialogs();
      this.history.close();
    });
    const drafts = new FormDrafts(ports.formStore, this.feed, this.alerts);
    const projectId = this.feed.projectId.get;
    this.lists = new ListActions(ports.bridge, this.alerts, projectId, drafts);
    this.authorship = new Authorship(ports.bridge, this.activeDocument, this.alerts, projectId);
    this.images = new ImageActions(ports.bridge, this.alerts, projectId);
    this.files = new FileActions(ports.bridge, this.activeDocument, this.alerts, projectId);
    this.evidence = new EvidenceActions(ports, this);
    this.activity = new ActivityFeed(ports.bridge);
    this.harness = new HarnessFeed(ports.bridge, this.feed);
    this.models = new ModelActions(ports.bridge);
    this.chat = new Chat(ports.bridge, this.feed, this.activeDocument, this.inbox, this.alerts);
    drafts.keep("message", z.string(), this.chat.text);
    this.planning = new Planning(ports.bridge, this.feed, this.activeDocument, this.alerts, drafts);
    this.partner = new PartnerActions(ports.bridge, this.activeDocument, this.inbox, this.alerts);
    this.library = new LibraryActions(ports.bridge, this.feed, this.activeDocument, this.alerts);
    this.projects = new ProjectActions(ports.bridge, this.feed, this.activeDocument, this.alerts);
    this.finder = new Finder(ports, this.feed, this.activeDocument, this.alerts);
    this.review = new SuggestionNavigator(this.inbox, this.activeDocument, this.partner);
    this.layout = new Layout(this.preferences);
  }

  /** Resolves once there is a project or a fault to show. The open document is then on its way. */
  async start(): Promise<void> {
    if (await this.data.needsRecovery()) return;
    await Promise.all([this.preferences.load(), this.presence.takeOver()]);
  }

  /** The way out for text that storage will not take. */
  async saveCopy(name: string, text: string): Promise<void> {
    const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
    this.alerts.unwrap(await this.ports.bridge.saveFile(name, btoa(bytes.join(""))));
  }

  async createDocument(): Promise<void> {
    const projectId = this.feed.projectId.get();
    if (!projectId) return;
    const document = this.alerts.unwrap(await this.ports.bridge.call("document.create", { projectId }));
    if (document) await this.activeDocument.open(document.id);
  }
}
