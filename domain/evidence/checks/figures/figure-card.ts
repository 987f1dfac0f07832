import { LINE_END_HYPHEN } from "../../terms.ts";
import type { Fix } from "../finding.ts";
import { question } from "../query-card.ts";
import { statementsOf, textBefore, writtenOf, type Placed } from "../statement.ts";
import { MONTH_NAMES } from "./dates.ts";
import { haveSameUnit, hedgeOf } from "./fair-figure.ts";
import type { SourceFigure } from "./offered.ts";

const MAX_NAMED_CHARACTERS = 60;
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

const endingOf = (value: number) => ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(value)];
const onOneLine = (text: string) => text.replace(LINE_END_HYPHEN, "").slice(0, MAX_NAMED_CHARACTERS);

/** A figure with its currency or its unit, and with the rest of any range. */
function inFull({ statement, figure }: Placed): string {
  const at = statement.figures.indexOf(figure);
  const [first, last] = [at - 1, at + 1].map((index) => {
    const other = statement.figures[index];
    return other?.otherEnd === figure.value && other.value === figure.otherEnd ? other : figure;
  });
  const sign = /\p{Sc}$/u.exec(textBefore({ statement, figure: first! }))?.[0] ?? "";
  return onOneLine(sign + statement.text.slice(first!.from, last!.end));
}

/** The source's figure as the writer would put it where the draft's stands. */
function wordingOf(ours: Placed, theirs: Placed): string {
  const { kind, value, isSpelledOut } = theirs.figure;
  const [drafted, written] = [writtenOf(ours), onOneLine(writtenOf(theirs))];
  if (kind === "month") return MONTH_NAMES[value - 1]!;
  if (kind === "weekday") return written;
  if (kind === "year") return String(value);
  const isInDigits = /^[\d,.]+(?:st|nd|rd|th)?$/.test(drafted);
  if (isInDigits && /\p{L}$/u.test(drafted)) return value + endingOf(value)!;
  if (isInDigits && (value < 1e6 || !/\p{L}/u.test(written)) && kind !== "fraction") {
    const isGrouped = drafted.includes(",") || (written.includes(",") && !/^\d{4}/.test(drafted));
    if (/^[\d.]+$/.test(written) && !isGrouped && kind !== "day") return written;
    return value.toLocaleString("en", { useGrouping: isGrouped, maximumFractionDigits: 20 });
  }
  if (!isSpelledOut) return written;
  return written
    .toLowerCase()
    .replace(/^./, (initial) => (/^\p{Lu}/u.test(drafted) ? initial.toUpperCase() : initial));
}

/** Whether the sentence is true and still reads well with the source's figure in place of its own. */
function canReplace(ours: Placed, theirs: SourceFigure): boolean {
  const [a, b] = [ours.figure, theirs.figure];
  const isSameUnit = haveSameUnit(a, b) || a.units.length + b.units.length === 0;
  // One end of a range is not the whole of it, and the "four" of "four or five thousand" does not say its value.
  const isShortened =
    b.otherEnd !== undefined &&
    statementsOf(writtenOf(theirs))[0]?.figures[0]?.value !== b.value &&
    b.kind === "number";
  const isOfRange =
    b.otherEnd !== undefined && !ours.statement.figures.some(({ value }) => value === b.otherEnd);
  const isAmount = a.kind === "number" || a.kind === "percentage" || a.kind === "fraction";
  const isOtherBound =
    [ours, theirs].some((each) => /floor|ceiling/.test(hedgeOf(each) ?? "")) &&
    hedgeOf(ours) !== hedgeOf(theirs);
  const breaksGrammar =
    (a.kind === "fraction" && !ours.statement.text.startsWith(" of ", a.to)) ||
    (a.kind === "number" && (a.value === 1 || b.value === 1));
  return (
    a.kind === b.kind &&
    isSameUnit &&
    !theirs.wording &&
    !isOfRange &&
    !isShortened &&
    !(isAmount && isOtherBound) &&
    !breaksGrammar
  );
}

/** An edit where one value plainly corresponds and can stand in the sentence, and otherwise a question. */
export function figureCard(ours: Placed, theirs: SourceFigure, isPlain: boolean): Omit<Fix, "evidence"> {
  const { statement, figure } = ours;
  const span = { from: statement.offset + figure.from, to: statement.offset + figure.to };
  if (isPlain && canReplace(ours, theirs)) {
    const replacement = wordingOf(ours, theirs);
    const title = `The source has ${replacement}, not ${onOneLine(writtenOf(ours))}`;
    return { ...span, kind: "edit", replacement, title, body: "" };
  }
  return { ...span, ...question(inFull(ours), theirs.wording ?? inFull(theirs)) };
}
