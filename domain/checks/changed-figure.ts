import { LINE_END_HYPHEN, wordsOf, type Word } from "../evidence/terms.ts";
import { sentenceSpans } from "../text/sentences.ts";
import { figuresOf, type Figure } from "./figures.ts";
import type { Correction } from "./finding.ts";

/** With this many of its neighbours the same, word for word, a figure was copied from that place. */
const COPIED_WORDS = 6;
const NEARBY_WORDS = 5;
/** How much of a reworded sentence must be in one sentence of the source for it to rest there plainly. */
const RESTS = { share: 0.6, words: 4 };
/** With more than this, it is a table that has been pasted as a sentence. */
const MAX_FIGURES = 40;
const HEDGES = new Set(
  "about around some nearly almost roughly approximately over under than least most up to circa c".split(" "),
);
/** What follows these is a reference, not a fact. */
const POINTERS = new Set("p pp page pages chapter figure fig table section note vol".split(" "));

/** A sentence, read for its figures. */
export interface Statement {
  text: string;
  /** Where it starts in the text that it was taken from. */
  offset: number;
  words: Word[];
  figures: Figure[];
  /** Its terms, with a blank for each word of a figure. */
  frame: string[];
  telling: Set<string>;
}

export const statementsOf = (whole: string): Statement[] =>
  sentenceSpans(whole).map(({ from, to }) => {
    const text = whole.slice(from, to);
    const words = wordsOf(text);
    const figures = figuresOf(text, words);
    const frame = words.map(({ term }) => term);
    for (const { first, last } of figures) frame.fill("#", first, last + 1);
    const telling = new Set(frame.filter((term, index) => term !== "#" && !words[index]!.isCommon));
    return { text, offset: from, words, figures, frame, telling };
  });

interface Placed {
  statement: Statement;
  figure: Figure;
}

const wordAt = ({ statement, figure }: Placed, step: number): string | undefined =>
  statement.frame[(step < 0 ? figure.first : figure.last) + step];

const isYearLike = ({ kind }: Figure) => kind === "year" || kind === "number";
const areAlike = (a: Figure, b: Figure) => a.kind === b.kind || (isYearLike(a) && isYearLike(b));

function agree({ statement, figure: ours }: Placed, { statement: source, figure: theirs }: Placed): boolean {
  if ((ours.kind === "month") !== (theirs.kind === "month")) return false;
  if (ours.value === theirs.value) return true;
  // 1.200 is 1,200 in much of the world, and 1831–36 ends in 1836.
  const [a, b] = [statement.text.slice(ours.from, ours.to), source.text.slice(theirs.from, theirs.to)];
  const ungrouped = (text: string) => text.replace(/[.,](?=\d{3}\b)/g, "");
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const isShortYear =
    /^\d\d$/.test(short) && [ours.kind, theirs.kind].includes("year") && long.endsWith(short);
  return ungrouped(a) === ungrouped(b) || isShortYear;
}

/** "About 1,200" is fair for 1,187, and "over 40" for 47. */
function isApproximation(ours: Placed, theirs: Placed): boolean {
  if (ours.figure.kind !== "number" && ours.figure.kind !== "year") return false;
  const hedgeOf = ({ statement, figure }: Placed) => {
    const before = statement.words[figure.first - 1]?.plain ?? "";
    return HEDGES.has(before) ? before : "";
  };
  const [a, b] = [ours.figure.value, theirs.figure.value];
  const isNear = Math.abs(a - b) <= (ours.figure.kind === "year" ? 5 : 0.25 * Math.max(a, b));
  if (hedgeOf(ours) !== hedgeOf(theirs)) return isNear;
  const digits = String(a)
    .replace(".", "")
    .replace(/^0+|0+$/g, "").length;
  return ours.figure.kind === "number" && digits > 1 && Number(b.toPrecision(Math.min(digits, 20))) === a;
}

/** How alike the places of two figures are. */
function likeness(ours: Placed, theirs: Placed) {
  const run = (direction: number) => {
    let length = 0;
    const at = (placed: Placed) => wordAt(placed, direction * (length + 1));
    while (length < 2 * COPIED_WORDS && at(ours) !== undefined && at(ours) === at(theirs)) length++;
    return length;
  };
  const nearby = ({ statement, figure }: Placed) =>
    new Set(statement.frame.slice(Math.max(0, figure.first - NEARBY_WORDS), figure.last + NEARBY_WORDS + 1));
  const { telling } = ours.statement;
  const [before, after] = [run(-1), run(1)];
  const neighbours = nearby(ours).intersection(nearby(theirs)).intersection(telling).size;
  const shared = telling.intersection(theirs.statement.telling).size;
  const share = shared / (telling.size || 1);
  return { before, after, neighbours, shared, share, score: before + after + neighbours + 5 * share };
}

/** Whether the source's figure plainly says the same thing as the draft's, and so should be the same. */
function corresponds(ours: Placed, theirs: Placed, isConfirmedElsewhere: boolean): boolean {
  const { before, after, neighbours, shared, share } = likeness(ours, theirs);
  if (before + after >= COPIED_WORDS && shared >= 3 && share >= (isConfirmedElsewhere ? 0.8 : 0.5))
    return true;
  if (isConfirmedElsewhere || share < RESTS.share || shared < RESTS.words) return false;
  const { statement, figure } = ours;
  if (figure.kind !== theirs.figure.kind) return false;
  if (statement.figures.some((other) => agree({ statement, figure: other }, theirs))) return false;
  // "One" and "first" are more often turns of phrase than counts.
  if (
    [figure, theirs.figure].some(
      ({ isSpelledOut, kind, value }) => isSpelledOut && kind !== "month" && value === 1,
    )
  ) {
    return false;
  }
  if (figure.kind === "number" || figure.kind === "ordinal") {
    const countsTheSame = after > 0 && statement.telling.has(wordAt(ours, 1)!);
    return countsTheSame || (before + after >= 2 && neighbours >= 2);
  }
  const isUnmatched = (each: Figure) =>
    each.kind === figure.kind && !statement.figures.some(({ value }) => value === each.value);
  return theirs.statement.figures.filter(isUnmatched).length === 1 ? neighbours >= 1 : before + after >= 3;
}

/** The figures of a sentence that differ from those of the source text that it rests on. */
export function changedFigures(
  statement: Statement,
  sources: string[],
): (Correction & { sourceIndex: number })[] {
  if (statement.figures.length > MAX_FIGURES) return [];
  const offered = sources.flatMap((source, sourceIndex) =>
    statementsOf(source).flatMap((each) =>
      each.figures.map((figure) => ({ statement: each, figure, sourceIndex })),
    ),
  );
  return statement.figures.flatMap((figure) => {
    const ours = { statement, figure };
    if (POINTERS.has(statement.words[figure.first - 1]?.plain ?? "")) return [];
    const scored = offered
      .filter((theirs) => areAlike(figure, theirs.figure) || agree(ours, theirs))
      .map((theirs) => ({ ...theirs, agrees: agree(ours, theirs), ...likeness(ours, theirs) }))
      .toSorted((a, b) => b.score - a.score || Number(b.agrees) - Number(a.agrees));
    const [best] = scored;
    if (!best || best.agrees || isApproximation(ours, best)) return [];
    const isConfirmedElsewhere = scored.some(({ agrees, shared }) => agrees && shared > 0);
    if (!corresponds(ours, best, isConfirmedElsewhere)) return [];

    const drafted = statement.text.slice(figure.from, figure.to);
    const replacement = best.statement.text
      .slice(best.figure.from, best.figure.to)
      .replace(LINE_END_HYPHEN, "");
    const start = best.statement.offset;
    return {
      from: statement.offset + figure.from,
      to: statement.offset + figure.to,
      replacement,
      title: `The source has ${replacement}, not ${drafted}`.slice(0, 200),
      body: "",
      source: { from: start, to: start + best.statement.text.trimEnd().length },
      sourceIndex: best.sourceIndex,
    };
  });
}
