import { changedFigures, statementsOf } from "../../domain/checks/changed-figure.ts";
import { BUILT_IN, type Correction } from "../../domain/checks/finding.ts";
import { compareQuotation, QUOTED_WORDS } from "../../domain/checks/misquotation.ts";
import type { Prose } from "../../domain/checks/prose.ts";
import { quotedRuns, type QuotedRun } from "../../domain/checks/quoted-runs.ts";
import type { Passage } from "../../domain/document/passage.ts";
import { MAX_QUOTE_CHARACTERS, type Evidence } from "../../domain/evidence/evidence.ts";
import { termsOf } from "../../domain/evidence/terms.ts";
import { placeAt } from "../../domain/suggestion/anchor.ts";
import type { Proposal } from "../../domain/suggestion/suggestion.ts";
import type { Span } from "../../domain/text/fold.ts";
import type { Finder } from "./finder.ts";
import type { Indexer } from "./indexer.ts";
import type { IndexedPassage, PassageIndex } from "./ports.ts";
import { joinPassages, passageAt } from "./stretch.ts";

const CANDIDATES = 8;
const PLACES = 3;
const MIN_TELLING_WORDS = 3;
/** Few passages are shorter, so a quotation reaches at most one passage further for each so many words. */
const SHORT_PASSAGE_WORDS = 60;

export type Fix = Omit<Correction, "source"> & { evidence: Evidence[] };

export const proposalOf = (
  passage: Passage,
  { title, body, replacement, evidence, ...span }: Fix,
): Proposal => ({
  kind: "edit",
  anchor: placeAt(passage, span).anchor,
  title,
  body,
  replacement,
  evidence,
  model: BUILT_IN,
});

const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

/** Holds the quotations and figures of a run of prose against the source passages most like them. */
export class SourceChecks {
  constructor(
    private readonly index: PassageIndex,
    private readonly indexer: Indexer,
    private readonly finder: Finder,
  ) {}

  check(prose: Prose): Fix[] {
    if (this.indexer.sources.size === 0) return [];
    const misquoted = quotedRuns(prose).flatMap((run) => this.#misquotation(prose.text, run) ?? []);
    const figures = this.#figures(prose.text).filter((fix) => !misquoted.some((each) => overlap(each, fix)));
    return [...misquoted, ...figures];
  }

  #misquotation(text: string, run: QuotedRun): Fix | undefined {
    const quoted = text.slice(run.from, run.to);
    const words = Math.min(termsOf(quoted).length, QUOTED_WORDS.max);
    if (words < QUOTED_WORDS.min) return undefined;
    const reach = Math.ceil(words / SHORT_PASSAGE_WORDS);
    let nearest: { differences: number; fix: Fix } | undefined;
    for (const { ownerId, ordinal } of this.#placesLike(quoted)) {
      const stretch = this.index.range(ownerId, ordinal - reach, ordinal + reach);
      const comparison = compareQuotation(text, run, joinPassages(stretch));
      if (comparison.type === "exact") return undefined;
      if (comparison.type === "misquoted" && comparison.differences < (nearest?.differences ?? Infinity)) {
        nearest = {
          differences: comparison.differences,
          fix: this.#evidenced(comparison.correction, stretch),
        };
      }
    }
    return nearest?.fix;
  }

  #figures(text: string): Fix[] {
    return statementsOf(text).flatMap((statement) => {
      if (statement.figures.length === 0 || statement.telling.size < MIN_TELLING_WORDS) return [];
      const places = this.#placesLike(statement.text);
      const texts = places.map((place) => place.text);
      return changedFigures(statement, texts).map((each) =>
        this.#evidenced(each, [places[each.sourceIndex]!]),
      );
    });
  }

  #placesLike(text: string): IndexedPassage[] {
    const ranked = this.finder.find("sources", text, { candidates: CANDIDATES });
    return ranked.slice(0, PLACES).map(({ candidate }) => candidate);
  }

  #evidenced({ source, ...correction }: Correction, stretch: IndexedPassage[]): Fix {
    const quote = joinPassages(stretch).slice(source.from, source.to).slice(0, MAX_QUOTE_CHARACTERS);
    return {
      ...correction,
      evidence: [{ ...this.indexer.whereabouts(passageAt(stretch, source.from)), quote }],
    };
  }
}
