import { applyEdits, type WordEdit } from "../../suggestion/wording.ts";
import { LINE_END_HYPHEN, wordsOf, type Word } from "../terms.ts";
import { align } from "./alignment.ts";
import type { Correction } from "./finding.ts";
import { isInTitleCase } from "./mentions.ts";
import type { QuotedRun } from "./quoted-runs.ts";

/** Fewer words than this can be anybody's; more are cut off, to bound the cost of aligning them. */
export const QUOTED_WORDS = { min: 5, max: 500 };
const MIN_SHARED_SHARE = 0.7;
/**
 * How much two wordings must share for their likeness to be no chance. A word counts once, and a word that
 * is not among the commonest counts twice.
 */
const MIN_LIKENESS = { quotation: 8, speech: 11 };

export type Comparison =
  | { type: "exact" }
  | { type: "unrelated" }
  | { type: "misquoted"; differences: number; correction: Correction };

/** A compound that a source broke at a line's end reads as one word there, so it is split as the draft has it. */
function sourceWords(source: string, drafted: string, quoted: Word[]): Word[] {
  const compounds = new Map(
    quoted.slice(1).flatMap((tail, index) => {
      const head = quoted[index]!;
      return drafted.slice(head.to, tail.from) === "-"
        ? [[head.plain + tail.plain, [head, tail]] as const]
        : [];
    }),
  );
  return wordsOf(source).flatMap(
    (word) => compounds.get(word.plain)?.map(({ plain }) => ({ ...word, plain })) ?? word,
  );
}

/** Whether the same letters stand there as whole words, however they are parted: "for ever", "co-operate". */
function hasLettersOf(quoted: string[], source: string[]): boolean {
  const wanted = quoted.join("");
  return source.some((_, start) => {
    let [end, length] = [start, 0];
    while (end < source.length && wanted.startsWith(source[end]!, length)) length += source[end++]!.length;
    return length === wanted.length;
  });
}

/** Compares words only: writers may change a quotation's capitals and its closing punctuation. */
export function compareQuotation(text: string, run: QuotedRun, source: string): Comparison {
  const drafted = text.slice(run.from, run.to);
  const ours = wordsOf(drafted).slice(0, QUOTED_WORDS.max);
  const theirs = sourceWords(source, drafted, ours);
  const plainOf = (words: Word[]) => words.map(({ plain }) => plain);
  if (hasLettersOf(plainOf(ours), plainOf(theirs))) return { type: "exact" };
  const shared = align(plainOf(ours), plainOf(theirs));
  const telling = shared.filter(([index]) => !ours[index]!.isCommon).length;
  if (shared.length < ours.length * MIN_SHARED_SHARE) return { type: "unrelated" };

  const [[firstOurs, firstTheirs], [lastOurs, lastTheirs]] = [shared[0]!, shared.at(-1)!];
  const spanned = lastTheirs - firstTheirs + 1;
  const differences = ours.length - shared.length + Math.max(0, spanned - (lastOurs - firstOurs + 1));
  if (isInTitleCase(drafted) || differences > Math.max(2, ours.length / 3)) return { type: "unrelated" };
  if (shared.length + telling < MIN_LIKENESS[run.isSpeech ? "speech" : "quotation"])
    return { type: "unrelated" };

  // A wrong word at either end stands for the source's word there, unless the source's clause has ended.
  const reach = (start: number, step: number, words: number) => {
    let at = start;
    for (; words > 0 && theirs[at + step]; words--, at += step) {
      const left = Math.min(at, at + step);
      if (/[.!?;:\n]/.test(source.slice(theirs[left]!.to, theirs[left + 1]!.from))) break;
    }
    return theirs[at]!;
  };
  const span = {
    from: reach(firstTheirs, -1, firstOurs).from,
    to: reach(lastTheirs, 1, ours.length - 1 - lastOurs).to,
  };
  const [from, to] = [ours[0]!.from, ours.at(-1)!.to];
  const edits: WordEdit[] = [];
  for (let gap = 0; gap <= shared.length; gap++) {
    const [before, after] = [shared[gap - 1], shared[gap]];
    const isClosed = before && after && after[0] - before[0] === 1 && after[1] - before[1] === 1;
    if (isClosed) continue;
    const edit = { from: before ? ours[before[0]]!.to : from, to: after ? ours[after[0]]!.from : to };
    const wording = source.slice(
      before ? theirs[before[1]]!.to : span.from,
      after ? theirs[after[1]]!.from : span.to,
    );
    const footnotes = drafted.slice(edit.from, edit.to).replace(/[^\uFFFC]/g, "");
    edits.push({ ...edit, text: footnotes + wording.replace(LINE_END_HYPHEN, "").replace(/\s+/g, " ") });
  }
  const corrected = applyEdits(drafted.slice(0, to), edits).slice(from);
  return {
    type: "misquoted",
    differences,
    correction: {
      from: run.from + from,
      to: run.from + to,
      replacement: corrected,
      title: "The quotation differs from its source",
      body: "If the change is meant, mark it with square brackets or an ellipsis.",
      source: span,
    },
  };
}
