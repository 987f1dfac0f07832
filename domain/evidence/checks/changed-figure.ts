import { LINE_END_HYPHEN } from "../terms.ts";
import { agree, isFair } from "./fair-figure.ts";
import type { Figure } from "./figures.ts";
import type { Correction } from "./finding.ts";
import { statementsOf, wordAt, writtenOf, type Placed, type Statement } from "./statement.ts";

/** With this many of its neighbours the same, word for word, a figure was copied from that place. */
const COPIED_WORDS = 6;
const NEARBY_WORDS = 5;
/** How much of a reworded sentence must be in one sentence of the source for it to rest there plainly. */
const RESTS = { share: 0.6, words: 4 };
/** With more than this, it is a table that has been pasted as a sentence. */
const MAX_FIGURES = 40;
const MIN_TELLING_WORDS = 3;
/** What follows these is a reference, not a fact. */
const POINTERS = new Set("p pp page pages chapter figure fig table section note vol".split(" "));

const isYearLike = ({ kind, value }: Figure) => kind === "year" || (kind === "number" && value >= 100);
const areAlike = (a: Figure, b: Figure) =>
  a.kind === b.kind || b.kind === "other" || (isYearLike(a) && isYearLike(b));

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
  const { statement, figure } = ours;
  const isCopiedWhole = before === figure.first && figure.last + after === statement.words.length - 1;
  if (isConfirmedElsewhere || share < RESTS.share || (shared < RESTS.words && !isCopiedWhole)) return false;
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

/** The source's figure, as it should be written where the draft's stands. */
function wordingOf(theirs: Placed, drafted: string): string {
  const { kind, value, isSpelledOut } = theirs.figure;
  const written = writtenOf(theirs).replace(LINE_END_HYPHEN, "");
  if (kind === "year") return String(value);
  if (!isSpelledOut || kind === "month") return written;
  return written
    .toLowerCase()
    .replace(/^./, (initial) => (/^\p{Lu}/u.test(drafted) ? initial.toUpperCase() : initial));
}

/** Whether a sentence says enough, and is enough like prose, for its figures to be looked up. */
export const isCheckable = ({ figures, telling }: Statement): boolean =>
  figures.length > 0 && figures.length <= MAX_FIGURES && telling.size >= MIN_TELLING_WORDS;

/** The figures of a sentence that differ from those of the source text that it rests on. */
export function changedFigures(
  statement: Statement,
  sources: string[],
): (Correction & { sourceIndex: number })[] {
  const offered = sources.flatMap((source, sourceIndex) =>
    statementsOf(source).flatMap((each) =>
      each.figures.map((figure) => ({ statement: each, figure, sourceIndex })),
    ),
  );
  const changed = statement.figures.flatMap((figure) => {
    const ours = { statement, figure };
    if (POINTERS.has(statement.words[figure.first - 1]?.plain ?? "")) return [];
    const scored = offered
      .filter((theirs) => areAlike(figure, theirs.figure) || agree(ours, theirs))
      .map((theirs) => ({ ...theirs, agrees: agree(ours, theirs), ...likeness(ours, theirs) }))
      .toSorted((a, b) => b.score - a.score || Number(b.agrees) - Number(a.agrees));
    const [best] = scored;
    if (!best || isFair(ours, best, scored)) return [];
    const isConfirmedElsewhere = scored.some(({ agrees, shared }) => agrees && shared > 0);
    return corresponds(ours, best, isConfirmedElsewhere) ? { figure, best } : [];
  });
  // With another year and another count, or another month and another day, it tells of another event.
  if (new Set(changed.map(({ figure }) => figure.kind)).size > 1) return [];

  return changed.map(({ figure, best }) => {
    const drafted = writtenOf({ statement, figure });
    const replacement = wordingOf(best, drafted);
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
