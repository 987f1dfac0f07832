import { changedFigures, isCheckable } from "../../domain/evidence/checks/changed-figure.ts";
import { inFootnote, type Correction, type Fix } from "../../domain/evidence/checks/finding.ts";
import { compareQuotation, QUOTED_WORDS } from "../../domain/evidence/checks/misquotation.ts";
import type { Prose } from "../../domain/evidence/checks/prose.ts";
import { quotedRuns, type QuotedRun } from "../../domain/evidence/checks/quoted-runs.ts";
import { statementsOf } from "../../domain/evidence/checks/statement.ts";
import { MAX_QUOTE_CHARACTERS } from "../../domain/evidence/evidence.ts";
import { joinPassages, passageAt } from "../../domain/evidence/source-passages.ts";
import { termsOf } from "../../domain/evidence/terms.ts";
import type { Span } from "../../domain/manuscript/text/fold.ts";
import type { IndexedProject } from "./indexed-project.ts";
import type { IndexedPassage } from "./ports.ts";

const CANDIDATES = 8;
const PLACES = 3;
/** Few passages are shorter, so a quotation reaches at most one passage further for each so many words. */
const SHORT_PASSAGE_WORDS = 60;

const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

/** Holds the quotations and figures of a run of prose against the source passages most like them. */
export class SourceChecks {
  constructor(private readonly project: IndexedProject) {}

  check(prose: Prose): Fix[] {
    if (this.project.sources.size === 0) return [];
    const misquoted = this.#misquotations(prose.text, prose.isQuoted);
    const figures = this.#figures(prose.text).filter((fix) => !misquoted.some((each) => overlap(each, fix)));
    // The figures in a footnote are mostly years and pages of other works, so only its quotations are checked.
    const inFootnotes = prose.footnotes.flatMap((footnote) =>
      this.#misquotations(footnote.text, false).map((fix) => inFootnote(footnote, fix)),
    );
    return [...misquoted, ...figures, ...inFootnotes];
  }

  #misquotations(text: string, isQuoted: boolean): Fix[] {
    return quotedRuns({ text, isQuoted }).flatMap((run) => this.#misquotation(text, run) ?? []);
  }

  #misquotation(text: string, run: QuotedRun): Fix | undefined {
    const quoted = text.slice(run.from, run.to);
    const words = Math.min(termsOf(quoted).length, QUOTED_WORDS.max);
    if (words < QUOTED_WORDS.min) return undefined;
    const reach = Math.ceil(words / SHORT_PASSAGE_WORDS);
    let nearest: { differences: number; fix: Fix } | undefined;
    for (const { ownerId, ordinal } of this.#placesLike(quoted)) {
      const stretch = this.project.index.range(ownerId, ordinal - reach, ordinal + reach);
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
      if (!isCheckable(statement)) return [];
      const places = this.#placesLike(statement.text);
      const texts = places.map((place) => place.text);
      return changedFigures(statement, texts).map(({ sourceIndex, ...correction }) =>
        this.#evidenced(correction, [places[sourceIndex]!]),
      );
    });
  }

  #placesLike(text: string): IndexedPassage[] {
    const ranked = this.project.search.find("sources", text, { candidates: CANDIDATES });
    return ranked.slice(0, PLACES).map(({ candidate }) => candidate);
  }

  #evidenced({ source, ...correction }: Correction, stretch: IndexedPassage[]): Fix {
    const quote = joinPassages(stretch).slice(source.from, source.to).slice(0, MAX_QUOTE_CHARACTERS);
    return {
      ...correction,
      kind: "edit",
      evidence: [{ ...this.project.whereabouts(passageAt(stretch, source.from)), quote }],
    };
  }
}
