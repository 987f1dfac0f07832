import { weightOf, type Weigh } from "./counterparts.ts";
import type { Run } from "./statement.ts";

/** What is left of a word's bearing on another after each telling word between them. */
const DECAY = 0.8;
const STEPS = { common: 0.25, comma: 1, conjunction: 2, semicolon: 4 };
const CONJUNCTIONS = new Set("and but while whereas than against compared though although".split(" "));
const MAX_STEPS = 20;
const VERBATIM = { words: 8, eachSide: 3 };
const SWAP_GAIN = 0.5;

/** For each word and figure of a sentence, how closely it goes with a run of its words, from 0 to 1. */
type Closeness = Map<string, number>;

function closenessTo({ statement: { text, words, frame, figures }, first, last }: Run): Closeness {
  const closeness: Closeness = new Map();
  for (const direction of [-1, 1]) {
    let steps = 0;
    for (
      let at = (direction < 0 ? first : last) + direction;
      words[at] && steps < MAX_STEPS;
      at += direction
    ) {
      const later = Math.max(at, at - direction);
      const gap = text.slice(words[later - 1]!.to, words[later]!.from);
      steps += /[;:]|—|--/.test(gap) ? STEPS.semicolon : /[,()]/.test(gap) ? STEPS.comma : 0;
      const { plain, isCommon } = words[at]!;
      const figure = frame[at] === "#" && figures.find((each) => each.first === at);
      const term = figure ? `#${figure.value}` : frame[at]!;
      if (CONJUNCTIONS.has(plain)) steps += STEPS.conjunction;
      else if (term === "#" || (isCommon && !figure)) steps += STEPS.common;
      else closeness.set(term, Math.max(closeness.get(term) ?? 0, DECAY ** steps++));
    }
  }
  return closeness;
}

/** How far the same words go with each: "built" goes with Meek in "designed by Reid and built by Meek". */
export function affinity(ours: Run, theirs: Run, weigh: Weigh): number {
  const theirCloseness = closenessTo(theirs);
  const closeness = closenessTo(ours);
  return weightOf(
    closeness.keys(),
    (term) => weigh(term) * closeness.get(term)! * (theirCloseness.get(term) ?? 0),
  );
}

/** Whether each of two things in the draft keeps the company that the other has in the source. */
export function areSwapped([a, b]: [Run, Run], [theirA, theirB]: [Run, Run], weigh: Weigh): boolean {
  const own = new Set([a, b].flatMap(({ statement, first, last }) => statement.frame.slice(first, last + 1)));
  const leaning = (first: Run, second: Run) => {
    const [toFirst, toSecond] = [closenessTo(first), closenessTo(second)];
    return (term: string) => (toFirst.get(term) ?? 0) ** 2 - (toSecond.get(term) ?? 0) ** 2;
  };
  const [ours, theirs] = [leaning(a, b), leaning(theirB, theirA)];
  const isOther = (term: string) => !own.has(term.startsWith("#") ? "#" : term);
  const terms = [...closenessTo(a).keys(), ...closenessTo(b).keys()].filter(isOther);
  return weightOf(new Set(terms), (term) => weigh(term) * ours(term) * theirs(term)) >= SWAP_GAIN;
}

/** How many words before them and after them are the same, word for word, each up to a limit. */
export function copiedAround(ours: Run, theirs: Run, limit: number): [before: number, after: number] {
  const at = ({ statement, first, last }: Run, step: number) =>
    statement.frame[(step < 0 ? first : last) + step];
  const run = (direction: number) => {
    let length = 0;
    const isSame = (step: number) => at(ours, step) !== undefined && at(ours, step) === at(theirs, step);
    while (length < limit && isSame(direction * (length + 1))) length++;
    return length;
  };
  return [run(-1), run(1)];
}

/** Whether they stand in the middle of the same words, as far as those go in the draft. */
export function isVerbatim(ours: Run, theirs: Run): boolean {
  const [before, after] = copiedAround(ours, theirs, VERBATIM.words);
  const [roomBefore, roomAfter] = [ours.first, ours.statement.words.length - ours.last - 1];
  const isEnclosed =
    before >= Math.min(VERBATIM.eachSide, roomBefore) && after >= Math.min(VERBATIM.eachSide, roomAfter);
  return isEnclosed && before + after >= VERBATIM.words;
}
