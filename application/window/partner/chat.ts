import { z } from "zod";
import { MAX_MESSAGE_CHARACTERS, type Message, type Question } from "../../../domain/partner/message.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";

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
  #lastQuestion: Question | undefined;

  constructor(
    private readonly core: Core<"host" | "feed" | "activeDocument" | "inbox" | "layout" | "drafts">,
  ) {
    const { host, feed, activeDocument, inbox, drafts } = core;
    drafts.keep("message", z.string(), this.text);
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
    host.subscribe((notice) => {
      if (notice.type !== "agent.message" || notice.projectId !== feed.projectId.get()) return;
      this.#merge(this.messages.get(), [notice.message]);
      if (notice.isStreaming) this.streamingId.set(notice.message.id);
      else if (this.streamingId.get() === notice.message.id) this.streamingId.set(undefined);
    });
  }

  /** Makes the words that are selected on the page the topic, unless the writer has chosen otherwise. */
  noteSelection(): void {
    if (this.topic.get()?.subject.type === "suggestion") return;
    const selection = this.core.activeDocument.draft?.selection();
    if (!selection || selection.text === this.#declinedSelection) return this.topic.set(undefined);
    const text = selection.text.slice(0, MAX_MESSAGE_CHARACTERS).toWellFormed();
    this.topic.set({ subject: { type: "selection", blockId: selection.blockId, text }, label: text });
  }

  /** Words that are selected again are meant again, though they were asked about or set aside before. */
  noteNewSelection(): void {
    this.#declinedSelection = undefined;
  }

  readonly askAboutSelection = (): void => {
    this.core.layout.showPartner();
    this.noteNewSelection();
    this.topic.set(undefined);
    this.noteSelection();
    this.wantsFocus.set(true);
  };

  replyTo({ id, title }: Suggestion): void {
    this.topic.set({ subject: { type: "suggestion", suggestionId: id }, label: title });
    this.wantsFocus.set(true);
  }

  dropTopic(): void {
    this.#declinedSelection = this.core.activeDocument.draft?.selection()?.text;
    this.topic.set(undefined);
  }

  /** A message that is refused goes back in the box. */
  async send(): Promise<boolean> {
    const [text, topic] = [this.text.get(), this.topic.get()];
    const documentId = this.core.activeDocument.id;
    if (!text.trim() || !documentId) return false;
    this.text.set("");
    const question = { text, documentId, subject: topic?.subject };
    this.#lastQuestion = question;
    const isAsked = (await this.core.host.ask("conversation.ask", question)) === null;
    if (isAsked) this.dropTopic();
    else this.text.set(text + this.text.get());
    return isAsked;
  }

  /** Whether this is the answer to the last question asked in this window, and came to nothing or was cut short. */
  canRetry({ id, problem }: Message): boolean {
    const [asked, answer] = this.messages.get().slice(-2);
    return (
      Boolean(problem) &&
      answer?.id === id &&
      asked !== undefined &&
      asked.text.trim() === this.#lastQuestion?.text.trim()
    );
  }

  readonly retry = (): void => {
    if (this.#lastQuestion) void this.core.host.ask("conversation.ask", this.#lastQuestion);
  };

  async #load(projectId: string): Promise<void> {
    this.messages.set([]);
    const stored = await this.core.host.ask("conversation.list", { projectId });
    if (stored && projectId === this.core.feed.projectId.get()) this.#merge(stored, this.messages.get());
  }

  #merge(earlier: Message[], later: Message[]): void {
    this.messages.set([...new Map([...earlier, ...later].map((message) => [message.id, message])).values()]);
  }
}
