import { footnoteFor } from "../../domain/evidence/footnote.ts";
import { inReadingOrder, type Highlight } from "../../domain/evidence/highlights/highlight.ts";
import {
  asksForAll,
  bearingOn,
  hasWordsOf,
  pageOfHighlights,
  searchLine,
  type HighlightPage,
  type HighlightQuery,
} from "../../domain/evidence/highlights/listing.ts";
import { titleOf } from "../../domain/library/source/source.ts";
import { SerialQueue } from "../async/serial-queue.ts";
import { HighlightUses } from "./highlight-uses.ts";
import type { IndexedProject } from "./indexed-project.ts";

/** For a query that is about something, as against one that asks for them all. */
const MOST_BEARING = 3;

interface Entry {
  highlight: Highlight;
  line: string;
}

/** A project's highlights in memory, brought up to date by what has changed before each answer. */
export class HighlightSearch {
  /** The last changed comes last. */
  readonly #entries = new Map<string, Entry>();
  #sequence = 0;
  readonly #uses: HighlightUses;
  readonly #listings = new SerialQueue();

  constructor(
    private readonly projectId: string,
    private readonly project: IndexedProject,
  ) {
    this.#uses = new HighlightUses(project);
  }

  list(query: HighlightQuery): Promise<HighlightPage> {
    return this.#listings.run(async () => {
      const entries = this.#current();
      if (entries.length === 0) return { ...pageOfHighlights([], query), isEmpty: true };
      const { quoted, cited } = await this.#uses.find(entries.map(({ highlight }) => highlight));
      const bySource = Map.groupBy(entries, ({ highlight }) => highlight.sourceId);
      const hasWords = hasWordsOf(query.query);
      const listed = [...this.project.sources.values()].flatMap((source) => {
        const title = bySource.has(source.id) ? searchLine(titleOf(source)) : "";
        return (bySource.get(source.id) ?? [])
          .filter(({ line }) => hasWords([line, title]))
          .map(({ highlight }) => highlight)
          .toSorted(inReadingOrder)
          .map((highlight) => ({
            highlight,
            uses:
              quoted.get(highlight.id) ??
              (cited.size > 0 ? cited.get(footnoteFor(source, highlight)) : undefined) ??
              [],
          }));
      });
      return { ...pageOfHighlights(listed, query), isEmpty: false };
    });
  }

  search(query: string, limit: number) {
    const entries = this.#current();
    const found = asksForAll(query) ? entries.toReversed() : bearingOn(query, entries).slice(0, MOST_BEARING);
    return { found: found.slice(0, limit).map(({ highlight }) => highlight), count: found.length };
  }

  /** Less those whose source is in the trash, or erased. */
  #current(): Entry[] {
    const { sequence, put, removed } = this.project.stores.highlights.changes(this.projectId, this.#sequence);
    this.#sequence = sequence;
    for (const id of [...removed, ...put.map((each) => each.id)]) this.#entries.delete(id);
    for (const highlight of put)
      this.#entries.set(highlight.id, {
        highlight,
        line: searchLine(`${highlight.quote}\n\n${highlight.note}`),
      });
    return [...this.#entries.values()].filter(({ highlight }) =>
      this.project.sources.has(highlight.sourceId),
    );
  }
}
