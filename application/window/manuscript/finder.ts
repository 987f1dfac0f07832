import {
  matcherFor,
  MAX_FIND_CHARACTERS,
  type Match,
  type Query,
} from "../../../domain/manuscript/find/query.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Core } from "../core.ts";
import type { Step, Tally } from "./draft-search.ts";
import { describeReplaced, Replacer, type Replaced } from "./replacer.ts";

export const MAX_LISTED_MATCHES = 100;

const DOCUMENTS_READ_AT_ONCE = 10;

export type FindScope = "document" | "project";

/** Find and replace. The document on the page is searched in the editor, and the others in storage. */
export class Finder {
  /** Undefined while the find bar is closed. */
  readonly scope = new Observable<FindScope | undefined>(undefined);
  readonly query = new Observable<Query>({ text: "", matchCase: false, wholeWord: false });
  readonly tally = new Observable<Tally>({ total: 0, current: undefined });
  /** The project's first matches, in order. */
  readonly listed = new Observable<Match[]>([]);
  readonly replacer: Replacer;
  readonly summoned = new Signal<void>();
  #matcher = matcherFor(this.query.get());
  #latestListing = 0;
  #offered: Replaced | undefined;
  #withdrawUndo: (() => void) | undefined;
  /** A match in a document whose editor is not there yet. */
  #destination: Match | undefined;

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "activeDocument" | "alerts">) {
    this.replacer = new Replacer(core);
    this.replacer.textChanged.subscribe(() => this.refresh());
    this.replacer.last.subscribe(() => this.#withdrawUndo?.());
  }

  open(scope: FindScope): void {
    const selected = this.#search?.selectedText() ?? "";
    const isPhrase =
      selected.length > 0 && selected.length <= MAX_FIND_CHARACTERS && !selected.includes("\n");
    this.#withdrawUndo?.();
    this.scope.set(scope);
    this.ask(isPhrase ? { text: selected } : {}, "stay");
    this.summoned.emit();
    if (scope === "project") void this.#readAhead();
  }

  /** The bar takes its Undo with it, so a notice offers that once more. */
  close(): void {
    this.scope.set(undefined);
    this.#search?.finish();
    const last = this.replacer.last.get();
    if (!last || last === this.#offered) return;
    this.#offered = last;
    const run = () => this.replacer.undo();
    this.#withdrawUndo = this.core.alerts.offer({ message: describeReplaced(last), label: "Undo", run });
  }

  ask(changes: Partial<Query>, step: Step = "here"): void {
    this.query.set({ ...this.query.get(), ...changes });
    this.#matcher = matcherFor(this.query.get());
    void this.#list();
    this.step(step);
  }

  step(step: Step): void {
    if (this.#search) this.tally.set(this.#search.seek(this.#matcher, step));
  }

  /** For when the text has changed, or another document has come onto the page. */
  refresh(): void {
    if (!this.scope.get()) return;
    const hasArrived = this.#destination?.documentId === this.core.activeDocument.id;
    this.step((hasArrived && this.#destination) || "stay");
    if (hasArrived) this.#destination = undefined;
    void this.#list();
  }

  async goTo(match: Match): Promise<void> {
    if (match.documentId === this.core.activeDocument.id) return this.step(match);
    this.#destination = match;
    await this.core.activeDocument.open(match.documentId);
  }

  replaceCurrent(replacement: string): void {
    this.#search?.replaceCurrent(this.#matcher, replacement);
    this.step("here");
  }

  replaceAll(replacement: string): Promise<void> {
    const documents = this.core.feed.documents.get();
    const openId = this.core.activeDocument.id;
    const documentIds = documents.flatMap(({ id }) =>
      this.scope.get() === "project" || id === openId ? [id] : [],
    );
    return this.replacer.replaceAll(documentIds, this.query.get(), replacement);
  }

  get #search() {
    return this.core.activeDocument.draft?.search;
  }

  #otherDocumentIds(): string[] {
    const openId = this.core.activeDocument.id;
    return this.core.feed.documents.get().flatMap(({ id }) => (id === openId ? [] : [id]));
  }

  /** Has storage take the text to hand, a little at a time, so that no save or search waits behind it. */
  async #readAhead(): Promise<void> {
    const waiting = this.#otherDocumentIds();
    const query = { ...this.query.get(), text: "" };
    while (waiting.length > 0 && this.scope.get() === "project") {
      const documentIds = waiting.splice(0, DOCUMENTS_READ_AT_ONCE);
      await this.core.host.attempt("manuscript.find", { documentIds, query, limit: 1 });
    }
  }

  async #list(): Promise<void> {
    const listing = ++this.#latestListing;
    if (this.scope.get() !== "project" || !this.query.get().text) return this.listed.set([]);
    const request = {
      documentIds: this.#otherDocumentIds(),
      query: this.query.get(),
      limit: MAX_LISTED_MATCHES,
    };
    const asked = this.core.host.ask("manuscript.find", request);
    const own = this.#search?.list(this.#matcher, MAX_LISTED_MATCHES) ?? [];
    const others = (await asked) ?? [];
    if (listing !== this.#latestListing) return;
    const byDocument = Map.groupBy([...own, ...others], ({ documentId }) => documentId);
    const ordered = this.core.feed.documents.get().flatMap(({ id }) => byDocument.get(id) ?? []);
    this.listed.set(ordered.slice(0, MAX_LISTED_MATCHES));
  }
}
