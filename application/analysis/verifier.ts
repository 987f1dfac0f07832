import { describePlace, unwrapped, type Evidence, type SourceQuote } from "../../domain/evidence/evidence.ts";
import { namedBy } from "../../domain/evidence/named-by.ts";
import { findQuotation } from "../../domain/evidence/quotation.ts";
import { joinPassages } from "../../domain/evidence/source-passages.ts";
import { textOf } from "../../domain/manuscript/document/passage.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import type { IndexedProject } from "./indexed-project.ts";
import type { Corpus, IndexedPassage } from "./ports.ts";

/** A whole source is read this many passages at a time, each stretch overlapping the one before. */
const STRETCH = { passages: 400, overlap: 40 };
const LIKELY_PLACES = 3;
const NAMES_SHOWN = 30;

interface Owner {
  corpus: Corpus;
  id: string;
  name: string;
  title?: string | undefined;
}

/** Turns what a model cites into evidence, or says why it is not. */
export class Verifier {
  constructor(private readonly project: IndexedProject) {}

  /** Of words that stand in several places, it takes those that bear most on what they are cited `about`. */
  verify({ source, quote }: SourceQuote, about: string): Result<Evidence> {
    const owners = this.#owners();
    const titled = namedBy(source, owners);
    const named = titled.length > 0 ? titled : namedBy(source, this.#byHeadings(owners));
    if (named.length === 0) {
      const names = owners.slice(0, NAMES_SHOWN).map(({ name }) => JSON.stringify(name));
      return refuse(
        "no-such-source",
        `No source or document is named ${JSON.stringify(source)}. Use a name as search_sources gives it, such as ${names.join(", ")}.`,
      );
    }
    for (const owner of named) {
      for (const stretch of this.#stretchesOf(owner, quote, about)) {
        const span = findQuotation(joinPassages(stretch), quote);
        if (span) return ok(this.project.evidence(stretch, span));
      }
    }
    return this.#refusal(named[0]!, quote);
  }

  #owners(): Owner[] {
    const { sources, documents } = this.project;
    return [
      ...[...sources.values()].map(({ id, name, details: { title } }): Owner => ({
        corpus: "sources",
        id,
        name,
        title,
      })),
      ...[...documents.values()].map(({ id, title }): Owner => ({ corpus: "draft", id, name: title })),
    ];
  }

  /** Each document again under each of its headings, since a chapter is known by that. */
  #byHeadings(owners: Owner[]): Owner[] {
    const { blocks } = this.project.stores;
    return owners.flatMap((owner) =>
      owner.corpus === "draft"
        ? blocks
            .list(owner.id, { filter: "headings" })
            .map(({ block }) => ({ ...owner, title: textOf(block) }))
        : [],
    );
  }

  /** The likely places first, and then all of it: a true quotation must verify even if search misses it. */
  *#stretchesOf({ corpus, id }: Owner, quote: string, about: string): Generator<IndexedPassage[]> {
    const { search, index } = this.project;
    const like = (words: string) =>
      search.find(corpus, words, { ownerIds: [id] }).map(({ candidate }) => candidate);
    const likely = like(quote);
    const whole = likely.filter(({ text }) => findQuotation(text, quote));
    if (whole.length > 1 && corpus === "sources")
      yield* like(`${quote} ${about}`).map((passage) => [passage]);
    yield* whole.map((passage) => [passage]);
    for (const { ordinal } of corpus === "sources" ? likely.slice(0, LIKELY_PLACES) : [])
      yield index.range(id, ordinal - 1, ordinal + 1);
    if (corpus === "draft") {
      for (const { block } of this.project.stores.blocks.list(id, { filter: "all" })) {
        yield [{ ownerId: id, blockId: block.id, ordinal: 0, text: textOf(block) }];
      }
      return;
    }
    for (let first = 0; ; first += STRETCH.passages) {
      const stretch = index.range(id, first - STRETCH.overlap, first + STRETCH.passages);
      if (stretch.length === 0) return;
      yield stretch;
    }
  }

  #refusal({ corpus, id, name }: Owner, quote: string) {
    const [own] = this.project.search.find(corpus, quote, { ownerIds: [id] });
    const [any] = this.project.search.find("sources", quote);
    const nearest = own && (corpus === "draft" || own.coverage >= (any?.coverage ?? 0)) ? own : any;
    const advice = nearest
      ? `The nearest real passage is in ${describePlace(this.project.whereabouts(nearest.candidate), this.project.sources.get(nearest.candidate.ownerId))}:\n` +
        `${unwrapped(nearest.candidate.text).slice(0, 1_500)}\nCopy one unbroken run of its words exactly, or leave the evidence out.`
      : "Nothing like them is there. Find the passage with search_sources, or leave the evidence out.";
    return refuse(
      "quote-not-in-source",
      `The words ${JSON.stringify(quote.slice(0, 80))} are not in ${name}. ${advice}`,
    );
  }
}
