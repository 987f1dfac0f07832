import { counted } from "../../../domain/counted.ts";
import { matcherFor, type Query } from "../../../domain/manuscript/find/query.ts";
import {
  planReplace,
  replaceInBlock,
  type ReplacedDocument,
} from "../../../domain/manuscript/find/replace.ts";
import { searchTextsOf } from "../../../domain/manuscript/find/search-text.ts";
import { undoReplace } from "../../../domain/manuscript/find/undo-replace.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Replacement } from "../../contracts/manuscript.ts";
import type { Core } from "../core.ts";
import type { OpenDocument } from "./open-document.ts";

/** The same request again within this time is a second press, not a second wish. */
export const REPEAT_MS = 500;

/** A Replace all that can be undone. */
export interface Replaced extends Replacement {
  documents: ReplacedDocument[];
  finishedAt: number;
}

export function describeReplaced({ documents }: Replaced): string {
  const count = documents.reduce((sum, each) => sum + each.count, 0);
  return `Replaced ${counted(count, "match", "matches")} in ${counted(documents.length, "document")}.`;
}

const isRepeatOf = (last: Replaced, query: Query, replacement: string): boolean =>
  last.replacement === replacement && last.query.text === query.text;

/** Replace all and its Undo. The document on the page is changed in the editor, and the others in storage. */
export class Replacer {
  /** The open project's last. Each project keeps its own until the window closes. */
  readonly last = new Observable<Replaced | undefined>(undefined);
  readonly textChanged = new Signal<void>();
  readonly #byProject = new Map<string, Replaced | undefined>();
  #isWorking = false;

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "activeDocument" | "alerts">) {
    core.feed.projectId.subscribe((projectId) => this.last.set(this.#byProject.get(projectId)));
  }

  async replaceAll(documentIds: string[], asked: Query, replacement: string): Promise<void> {
    const last = this.last.get();
    const isRepeat = last && isRepeatOf(last, asked, replacement);
    const isSecondPress =
      isRepeat &&
      this.core.clock.now() - last.finishedAt < REPEAT_MS &&
      last.documents.every(({ documentId }) => documentIds.includes(documentId));
    if (isSecondPress) return;
    // Asked again later, it finds the "Ann" that was typed since, but not the one in its own "Mary Ann".
    const request = { query: isRepeat ? { ...asked, except: replacement } : asked, replacement };

    await this.#alone(async (remember) => {
      const parts = await this.#inEach(
        documentIds,
        (ids) => this.core.host.ask("manuscript.replace", { ...request, documentIds: ids }),
        (open) => replaceOnPage(open, request),
      );
      const documents = parts.flat();
      if (documents.length > 0) remember({ ...request, documents, finishedAt: this.core.clock.now() });
    });
  }

  async undo(): Promise<void> {
    const last = this.last.get();
    if (!last) return;
    const request = { query: last.query, replacement: last.replacement };
    const waiting = new Map(last.documents.map((each) => [each.documentId, each]));

    await this.#alone(async (remember) => {
      const parts = await this.#inEach(
        [...waiting.keys()],
        async (ids) => {
          const documents = ids.map((id) => waiting.get(id)!);
          const undone = await this.core.host.ask("manuscript.undoReplace", { ...request, documents });
          if (undone !== undefined) for (const id of ids) waiting.delete(id);
          return undone;
        },
        (open) => {
          const replaced = waiting.get(open.document.id)!;
          waiting.delete(open.document.id);
          return undoOnPage(open, replaced, request);
        },
      );
      remember(waiting.size > 0 ? { ...last, documents: [...waiting.values()] } : undefined);
      this.#tellOf(parts.reduce((sum, left) => sum + left, 0));
    });
  }

  /** What is asked for while one runs is dropped. The outcome belongs to the project that it began in. */
  async #alone(work: (remember: (last: Replaced | undefined) => void) => Promise<void>): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    const projectId = this.core.feed.projectId.get();
    try {
      await work((last) => this.#byProject.set(projectId, last));
    } finally {
      this.#isWorking = false;
    }
    this.last.set(this.#byProject.get(this.core.feed.projectId.get()));
    this.textChanged.emit();
  }

  /** Storage goes first, so that its refusal leaves every document as it was. The page may turn meanwhile. */
  async #inEach<T>(
    documentIds: string[],
    inStorage: (documentIds: string[]) => Promise<T | undefined>,
    onPage: (open: OpenDocument) => T,
  ): Promise<T[]> {
    await this.core.activeDocument.untilStill();
    const shownId = this.core.activeDocument.id ?? "";
    const others = await inStorage(documentIds.filter((id) => id !== shownId));
    if (others === undefined) return [];
    if (!documentIds.includes(shownId)) return [others];
    const open = this.core.activeDocument.current.get();
    const own = open?.draft && open.document.id === shownId ? onPage(open) : await inStorage([shownId]);
    return own === undefined ? [others] : [others, own];
  }

  #tellOf(left: number): void {
    if (left === 1) this.core.alerts.raise("One replacement had been edited since, and was left as it is.");
    if (left > 1)
      this.core.alerts.raise(`${left} replacements had been edited since, and were left as they are.`);
  }
}

function replaceOnPage(open: OpenDocument, { query, replacement }: Replacement): ReplacedDocument[] {
  const matcher = matcherFor(query);
  const blocks = new Map(open.blocksOnPage().map((block) => [block.id, block]));
  const passages = [...blocks.values()].flatMap((block) => searchTextsOf(block));
  const document = { id: open.document.id, passages, blockOf: (id: string) => blocks.get(id)! };
  const planned = planReplace(document, matcher, replacement);
  if (!planned) return [];
  open.draft?.search.rewrite(planned.originals.map((block) => replaceInBlock(block, matcher, replacement)));
  return [planned];
}

function undoOnPage(
  open: OpenDocument,
  replaced: ReplacedDocument,
  { query, replacement }: Replacement,
): number {
  const { blocks, left } = undoReplace(open.blocksOnPage(), replaced, matcherFor(query), replacement);
  open.draft?.search.rewrite(blocks);
  return left;
}
