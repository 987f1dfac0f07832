import type { Fix } from "../../domain/evidence/checks/finding.ts";
import { fingerprintsOf } from "../../domain/evidence/checks/fingerprints.ts";
import { compareQuotation, resembles } from "../../domain/evidence/checks/misquotation.ts";
import { QUOTED_WORDS, type QuotedRun } from "../../domain/evidence/checks/quoted-runs.ts";
import type { Evidence } from "../../domain/evidence/evidence.ts";
import { joinPassages } from "../../domain/evidence/source-passages.ts";
import { wordsOf } from "../../domain/evidence/terms.ts";
import type { Lookup } from "./lookup.ts";
import type { IndexedPassage } from "./ports.ts";

const PLACES = 3;
/** Even with its rarest word wrong, a quotation shares this much with its passage. */
const MISQUOTED_COVERAGE = 0.3;
/** Few passages are shorter, so a quotation reaches at most one passage further for each so many words. */
const SHORT_PASSAGE_WORDS = 60;
/** Enough words to tell a phrase from all others. */
const PHRASE_WORDS = 12;

type Outcome =
  | { type: "exact"; evidence: Evidence }
  | { type: "misquoted"; evidence: Evidence; fix: Fix }
  /** With the nearest passage, if any is near. */
  | { type: "unrelated"; evidence: Evidence | undefined };

export interface RunSearch {
  /** Where the quotation's other runs were found. This one's place is added. */
  near: IndexedPassage[][];
  /** Whether it is worth making sure that no source has the words. */
  isThorough: boolean;
  lookup: Lookup;
}

/** Looks for a quotation's words in the cheapest places first, and stops where they stand exactly. */
export function findRun(text: string, run: QuotedRun, { near, isThorough, lookup }: RunSearch): Outcome {
  const quoted = text.slice(run.from, run.to);
  const words = wordsOf(quoted);
  const around = (passage: IndexedPassage) =>
    lookup.around(passage, Math.ceil(words.length / SHORT_PASSAGE_WORDS));
  const withPhrase = (first: number, end: number) =>
    lookup.withPhrase(words.slice(first, Math.min(end, first + PHRASE_WORDS)));
  let misquoted: { differences: number; outcome: Outcome } | undefined;
  let nearest: Evidence | undefined;

  function* stretches(): Generator<IndexedPassage[]> {
    yield* near;
    if (near.length > 0 && words.length < 3) return;
    for (const echo of lookup.echoesOf(fingerprintsOf(words)).slice(0, PLACES)) yield lookup.stretchOf(echo);
    if (words.length >= QUOTED_WORDS.min) {
      const ranked = lookup.find(quoted, { minCoverage: MISQUOTED_COVERAGE }).slice(0, PLACES);
      const [best] = ranked.filter(({ sentence }) => resembles(words, sentence));
      nearest = best && lookup.evidenceOf(best);
      for (const { candidate } of ranked) yield around(candidate);
    }
    if (!isThorough && !misquoted) return;
    // Search ranks common words badly. If a passage ends inside the phrase, one of its halves is still whole.
    for (const passage of withPhrase(0, words.length)) yield around(passage);
    const half = Math.ceil(words.length / 2);
    if (words.length >= QUOTED_WORDS.min)
      for (const passage of [...withPhrase(0, half), ...withPhrase(half, words.length)])
        yield around(passage);
  }

  const read = new Set<string>();
  for (const stretch of stretches()) {
    const key = `${stretch[0]?.ownerId} ${stretch[0]?.ordinal} ${stretch.length}`;
    if (read.has(key)) continue;
    read.add(key);
    const comparison = compareQuotation(text, run, joinPassages(stretch));
    if (comparison.type === "exact") {
      if (!near.includes(stretch)) near.push(stretch);
      return { type: "exact", evidence: lookup.evidence(stretch, comparison.source) };
    }
    if (comparison.type === "misquoted" && comparison.differences < (misquoted?.differences ?? Infinity)) {
      const { source, ...correction } = comparison.correction;
      const evidence = lookup.evidence(stretch, source);
      const fix: Fix = { ...correction, kind: "edit", evidence: [evidence] };
      misquoted = { differences: comparison.differences, outcome: { type: "misquoted", evidence, fix } };
    }
  }
  return misquoted?.outcome ?? { type: "unrelated", evidence: nearest };
}
