import { inFootnote, type Checked, type Fix } from "../../domain/evidence/checks/finding.ts";
import { compareQuotation, QUOTED_WORDS } from "../../domain/evidence/checks/misquotation.ts";
import type { Prose } from "../../domain/evidence/checks/prose.ts";
import { quotedRuns, type QuotedRun } from "../../domain/evidence/checks/quoted-runs.ts";
import { joinPassages } from "../../domain/evidence/source-passages.ts";
import { termsOf } from "../../domain/evidence/terms.ts";
import type { Lookup } from "./lookup.ts";

const PLACES = 3;
/** Few passages are shorter, so a quotation reaches at most one passage further for each so many words. */
const SHORT_PASSAGE_WORDS = 60;

/** Holds the quotations of a run of prose, and of its footnotes, against the passages most like them. */
export function checkQuotations(prose: Prose, lookup: Lookup): Checked {
  const misquotations = (text: string, isQuoted: boolean): Fix[] =>
    quotedRuns({ text, isQuoted }).flatMap((run) => misquotation(text, run, lookup) ?? []);
  const inFootnotes = prose.footnotes.flatMap((footnote) =>
    misquotations(footnote.text, false).map((fix) => inFootnote(footnote, fix)),
  );
  return { fixes: [...misquotations(prose.text, prose.isQuoted), ...inFootnotes], observations: [] };
}

function misquotation(text: string, run: QuotedRun, lookup: Lookup): Fix | undefined {
  const quoted = text.slice(run.from, run.to);
  const words = Math.min(termsOf(quoted).length, QUOTED_WORDS.max);
  if (words < QUOTED_WORDS.min) return undefined;
  let nearest: { differences: number; fix: Fix } | undefined;
  for (const { candidate } of lookup.find(quoted).slice(0, PLACES)) {
    const stretch = lookup.around(candidate, Math.ceil(words / SHORT_PASSAGE_WORDS));
    const comparison = compareQuotation(text, run, joinPassages(stretch));
    if (comparison.type === "exact") return undefined;
    if (comparison.type === "misquoted" && comparison.differences < (nearest?.differences ?? Infinity)) {
      const { source, ...correction } = comparison.correction;
      nearest = {
        differences: comparison.differences,
        fix: { ...correction, kind: "edit", evidence: [lookup.evidence(stretch, source)] },
      };
    }
  }
  return nearest?.fix;
}
