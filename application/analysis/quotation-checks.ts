import { creditInFootnote, creditsIn, type Credit } from "../../domain/evidence/checks/credit.ts";
import { inFootnote, type Checked } from "../../domain/evidence/checks/finding.ts";
import { tellingOf } from "../../domain/evidence/checks/fingerprints.ts";
import type { Observation } from "../../domain/evidence/checks/observation.ts";
import type { Footnote, Prose } from "../../domain/evidence/checks/prose.ts";
import {
  quotationsOf,
  QUOTED_WORDS,
  runsOf,
  type Quotation,
} from "../../domain/evidence/checks/quoted-runs.ts";
import { isTitle } from "../../domain/evidence/checks/titles.ts";
import { wordsOf } from "../../domain/evidence/terms.ts";
import { sentencesAround } from "../../domain/manuscript/text/sentences.ts";
import { checkCopying } from "./copy-checks.ts";
import type { Lookup } from "./lookup.ts";
import { findRun } from "./quoted-run-search.ts";

/** Between two ellipses, fewer words than this are not held against a quotation. */
const MIN_MISSING_WORDS = 3;
/** Dialogue with fewer words, counting the telling ones twice, may match a source by chance. */
const MIN_DIALOGUE_LIKENESS = 8;

const joined = (all: Checked[]): Checked => ({
  fixes: all.flatMap(({ fixes }) => fixes),
  observations: all.flatMap(({ observations }) => observations),
});

/** Holds the words of a run of prose, and of its footnotes, against the sources: those in marks, and those outside. */
export function checkQuotations(prose: Prose, lookup: Lookup): Checked {
  const quotations = quotationsOf(prose);
  const creditOf = quotations.length > 0 ? creditsIn(prose, quotations) : () => undefined;
  return joined([
    checkWording(prose, quotations, creditOf, false, lookup),
    ...prose.footnotes.map((footnote) => checkFootnote(prose, footnote, lookup)),
  ]);
}

function checkFootnote(prose: Prose, footnote: Footnote, lookup: Lookup): Checked {
  const note = { text: footnote.text, isQuoted: false };
  const quotations = quotationsOf(note);
  function creditOf(quotation: Quotation) {
    const { from, to } = sentencesAround(prose.text, footnote);
    return creditInFootnote(note.text, quotations, quotation, prose.text.slice(from, to));
  }
  const { fixes, observations } = checkWording(note, quotations, creditOf, true, lookup);
  const mark = { from: footnote.to - 1, to: footnote.to };
  return {
    fixes: fixes.map((fix) => inFootnote(footnote, fix)),
    observations: observations.map(({ from, to, ...rest }) => ({
      ...rest,
      ...mark,
      inFootnote: { from, to },
    })),
  };
}

function checkWording(
  { text, isQuoted }: Pick<Prose, "text" | "isQuoted">,
  quotations: Quotation[],
  creditOf: (quotation: Quotation) => Credit | undefined,
  isNote: boolean,
  lookup: Lookup,
): Checked {
  const borrowed = isQuoted ? [] : checkCopying(text, quotations, lookup);
  const isInCopy = ({ from, to }: Quotation) =>
    borrowed.some((each) => each.kind === "copied" && each.from <= from && to <= each.to);
  const own = quotations.filter((each) => !isInCopy(each) && !isTitle(text, each, isNote));
  return joined([
    ...own.map((quotation) => checkQuotation(text, quotation, creditOf(quotation), lookup)),
    { fixes: [], observations: borrowed },
  ]);
}

function checkQuotation(
  text: string,
  quotation: Quotation,
  credit: Credit | undefined,
  lookup: Lookup,
): Checked {
  const { from, to, isSpeech, isOpen } = quotation;
  const only = (observation: Omit<Observation, "from" | "to">): Checked => ({
    fixes: [],
    observations: [{ from, to, ...observation }],
  });
  const runs = runsOf(text, quotation)
    .map((run) => ({ ...run, words: wordsOf(text.slice(run.from, run.to)) }))
    .toSorted((a, b) => b.words.length - a.words.length);
  const words = runs.flatMap((run) => run.words);
  if (words.length === 0) return joined([]);
  const isCited = credit?.manner === "written" || Boolean(credit?.citations.length);
  const isDialogue = !isCited && (isSpeech || credit?.manner === "spoken");
  const isShort = words.length < QUOTED_WORDS.min;
  const telling = tellingOf(words).length;
  if (isShort && (isDialogue || telling < (isCited ? 1 : 2) || words.length < 2))
    return only({ kind: "quotation-skipped" });

  const near: Parameters<typeof findRun>[2]["near"] = [];
  const results = runs.map((run) => {
    const result = findRun(text, run, { near, isThorough: !isDialogue, lookup });
    return { ...result, run };
  });
  const fixes = results.flatMap((result) => (result.type === "misquoted" && !isOpen ? result.fix : []));
  const matched = results.filter(({ type }) => type !== "unrelated");
  // A word or two can be found anywhere, and do not make the rest a quotation.
  const isMatched = matched.some(
    ({ run }) => run.words.length >= Math.min(QUOTED_WORDS.min, runs[0]!.words.length),
  );
  const found = isMatched && {
    evidence: matched[0]!.evidence,
    words: matched.reduce((total, { run }) => total + run.words.length, 0),
  };
  if (found && fixes.length > 0) return { ...only({ kind: "quotation-differs", ...found }), fixes };
  const missing = results.find(({ type, run }) => type !== "exact" && run.words.length >= MIN_MISSING_WORDS);
  const isChance = isDialogue && words.length + telling < MIN_DIALOGUE_LIKENESS;
  if (found && !missing)
    return only(isChance ? { kind: "quotation-skipped" } : { kind: "quotation-verified", ...found });
  if (isShort || isOpen || !credit || !missing) return only({ kind: "quotation-skipped" });
  const kind = isDialogue ? "quotation-skipped" : "quotation-not-found";
  const part = found && { ...found, from: missing.run.from, to: missing.run.to };
  return only({ kind, credit, evidence: missing.evidence, ...part });
}
