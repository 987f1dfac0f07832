import { MAX_MESSAGE_CHARACTERS, type Message, type Question } from "../../../domain/partner/message.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { Observable } from "../../async/signal.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { Alerts } from "../alerts.ts";
import type { ProjectFeed } from "../library/project-feed.ts";
import type { ActiveDocument } from "../manuscript/active-document.ts";
import type { Inbox } from "../suggestion/inbox.ts";

/** What the next message is about, and how the message box names it. */
export interface Topic {
  subject: NonNullable<Question["subject"]>;
  label: string;
}

/** The writer's side of the conversation. What is half typed outlives the panel that shows it. */
export class Chat {
  readonly messages = new Observable<Message[]>([]);
  /** The answer that is still arriving. */
  readonly streamingId = new Observable<string | undefined>(undefined);
  readonly text = new Observable("");
  readonly topic = new Observable<Topic | undefined>(undefined);
  /** Set by whatever wants the caret in the message box, and cleared by the box once it has it. */
  readonly wantsFocus = new Observable(false);
  #declinedSelection: string | undefined;

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly feed: ProjectFeed,
    private readonly activeDocument: ActiveDocument,
    inbox: Inbox,
    private readonly alerts: Alerts,
  ) {
    feed.projectId.subscribe((projectId) => void this.#load(projectId));
    activeDocument.current.subscribe(() => {
      this.topic.set(undefined);
      this.noteNewSelection();
    });
    inbox.open.subscribe((open) => {
      const subject = this.topic.get()?.subject;
      if (subject?.type === "suggestion" && !open.some(({ id }) => id === subject.suggestionId))
        this.topic.set(undefined);
    });
    // An agent process that has been replaced will never finish its answer.
    feed.partner.subscribe((state) => state?.isHeld || this.streamingId.set(undefined));
    bridge.subscribe((notice) => {
      if (notice.type !== "agent.message" || notice.projectId !== feed.projectId.get()) return;
      this.#merge(this.messages.get(), [notice.message]);
      if (notice.isStreaming) this.streamingId.set(notice.message.id);
      else if (this.streamingId.get() === notice.message.id) this.streamingId.set(undefined);
    });
  }

  /** Makes the words that are selected on the page the topic, unless the writer has chosen otherwise. */
  noteSelection(): void {
    if (this.topic.get()?.subject.type === "suggestion") return;
    const selection = this.activeDocument.current.get()?.draft?.selection();
    if (!selection || selection.text === this.#declinedSelection) return this.topic.set(undefined);
    const text = selection.text.slice(0, MAX_MESSAGE_CHARACTERS).toWellFormed();
    this.topic.set({ subject: { type: "selection", blockId: selection.blockId, text }, label: text });
  }

  /** Words that are selected again are meant again, though they were asked about or set aside before. */
  noteNewSelection(): void {
    this.#declinedSelection = undefined;
  }

  askAboutSelection(): void {
    this.noteNewSelection();
    this.topic.set(undefined);
    this.noteSelection();
    this.wantsFocus.set(true);
  }

  replyTo({ id, title }: Suggestion): void {
    this.topic.set({ subject: { type: "suggestion", suggestionId: id }, label: title });
    this.wantsFocus.set(true);
  }

  dropTopic(): void {
    this.#declinedSelection = this.activeDocument.current.get()?.draft?.selection()?.text;
    this.topic.set(undefined);
  }

  /** Saves first, so that the partner reads what is on the page. A message that is refused goes back in the box. */
  async send(): Promise<boolean> {
    const [text, topic] = [this.text.get(), this.topic.get()];
    const documentId = this.activeDocument.current.get()?.document.id;
    if (!text.trim() || !documentId) return false;
    this.text.set("");
    const question = { text, documentId, subject: topic?.subject };
    const asked = (await this.activeDocument.flush())
      ? await this.bridge.call("conversation.ask", question)
      : undefined;
    if (asked?.ok) this.dropTopic();
    else this.text.set(text + this.text.get());
    if (asked) this.alerts.unwrap(asked);
    return asked?.ok ?? false;
  }

  async cancel(): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("conversation.cancel", null));
  }

  async #load(projectId: string): Promise<void> {
    this.messages.set([]);
    const stored = this.alerts.unwrap(await this.bridge.call("conversation.list", { projectId }));
    if (stored && projectId === this.feed.projectId.get()) this.#merge(stored, this.messages.get());
  }

  #merge(earlier: Message[], later: Message[]): void {
    this.messages.set([...new Map([...earlier, ...later].map((message) => [message.id, message])).values()]);
  }
}
