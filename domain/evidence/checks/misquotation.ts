import type { Span } from "../../manuscript/text/fold.ts";
import { applyEdits, type WordEdit } from "../../suggestion/wording.ts";
import { holds, keysOf, LINE_END_HYPHEN, termLine, wordsOf, type Word } from "../terms.ts";
import { align } from "./alignment.ts";
import type { Correction } from "./finding.ts";
import { isInTitleCase } from "./mentions.ts";
import { QUOTED_WORDS, type QuotedRun } from "./quoted-runs.ts";

const MIN_SHARED_SHARE = 0.7;
const MIN_RESEMBLING_SHARE = 0.6;
/**
 * How much two wordings must share for their likeness to be no chance. A word counts once, and a word that
 * is not among the commonest counts twice.
 */
const MIN_LIKENESS = { quotation: 8, speech: 11 };

export type Comparison =
  | { type: "exact"; source: Span }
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

/** Where the same letters stand as whole words, however they are parted: "for ever", "co-operate". */
function findLetters(quoted: Word[], source: Word[]): Span | undefined {
  const wanted = quoted.map(({ plain }) => plain).join("");
  for (let start = 0; start < source.length; start++) {
    let [end, length] = [start, 0];
    while (length < wanted.length && source[end] && wanted.startsWith(source[end]!.plain, length))
      length += source[end++]!.plain.length;
    if (end > start && length === wanted.length)
      return { from: source[start]!.from, to: source[end - 1]!.to };
  }
  return undefined;
}

/** Whether a sentence has enough of a quotation's words for the writer to have had it in mind. */
export function resembles(quoted: Word[], sentence: string): boolean {
  const [keys, line] = [keysOf(quoted), termLine(sentence)];
  return keys.filter((key) => holds(line, key)).length >= Math.max(3, keys.length * MIN_RESEMBLING_SHARE);
}

/** Compares words only: writers may change a quotation's capitals and its closing punctuation. */
export function compareQuotation(text: string, run: QuotedRun, source: string): Comparison {
  const drafted = text.slice(run.from, run.to);
  const ours = wordsOf(drafted);
  const theirs = sourceWords(source, drafted, ours);
  const plainOf = (words: Word[]) => words.map(({ plain }) => plain);
  const exact = findLetters(ours, theirs);
  if (exact) return { type: "exact", source: exact };
  if (ours.length < QUOTED_WORDS.min) return { type: "unrelated" };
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
