import type { Checked } from "../../domain/evidence/checks/finding.ts";
import type { Prose } from "../../domain/evidence/checks/prose.ts";
import { overlaps } from "../../domain/manuscript/text/fold.ts";
import { checkFigures } from "./figure-checks.ts";
import type { Lookup } from "./lookup.ts";
import { checkQuotations } from "./quotation-checks.ts";

/** Marks round a sentence with a wrong figure would make a misquotation. A longer copy is a matter of its own. */
const SENTENCE_WORDS = 30;

/** Every check of a run of prose against the sources. The same words get one card. */
export function checkAgainstSources(prose: Prose, lookup: Lookup): Checked {
  const quotations = checkQuotations(prose, lookup);
  const figures = checkFigures(prose, lookup, quotations.observations);
  const misquoted = quotations.fixes.filter(({ footnoteQuote }) => footnoteQuote === undefined);
  const wording = quotations.observations.map((seen) =>
    seen.kind === "copied" &&
    seen.words! <= SENTENCE_WORDS &&
    figures.fixes.some((fix) => overlaps(fix, seen))
      ? { ...seen, isHeldBack: true }
      : seen,
  );
  return {
    fixes: [
      ...quotations.fixes,
      ...figures.fixes.filter((fix) => !misquoted.some((each) => overlaps(each, fix))),
    ],
    observations: [...wording, ...figures.observations],
  };
}
