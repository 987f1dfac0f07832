import { counterOf } from "../source/page-numbering.ts";
import { around, isLevelWith, type EdgeRow } from "./edge-rows.ts";
import { most } from "./line.ts";

const NEIGHBOURS = 4;
/** In so short a file, one number may be all that there is. */
const FEW_PAGES = 3;

const NUMBER = /(?<=^|[\s[(|/–—-])(?:(?:[A-Z]-?)?[1-9]\d{0,4}|[ivxl]{1,7}|[IVXL]{1,7})(?=$|[\s\])|/–—-])/g;
const COUNTS_SOMETHING_ELSE =
  /(?:chapter|part|section|figure|fig\.|table|plate|lecture|exercise|question|vol\.|no\.|§|\d ?[–-]) ?$/i;
const ONLY_A_NUMBER =
  /^[[(|–—·•~ -]*(?:(?:page|p\.|seite|página|pagina) ?)?#(?: ?(?:of|von|de|sur|\/) ?\d+)?[\])|–—·•~ -]*$/i;

export interface PrintedNumber {
  row: EdgeRow;
  value: number;
  write: (value: number) => string;
  /** The same for all the numbers that count up with the pages in one style. */
  series: string;
  /** No other words are beside it, though there may be some elsewhere in its row. */
  standsAlone: boolean;
}

function numbersIn(row: EdgeRow, index: number): PrintedNumber[] {
  return row.cells.flatMap((cell) =>
    Array.from(cell.matchAll(NUMBER)).flatMap(({ 0: label, index: at }) => {
      const [counter, before] = [counterOf(label), cell.slice(0, at)];
      const standsAlone = ONLY_A_NUMBER.test(`${before}#${cell.slice(at + label.length)}`);
      if (!counter || COUNTS_SOMETHING_ELSE.test(before)) return [];
      return { ...counter, row, standsAlone, series: `${counter.write(1)} ${counter.value - index}` };
    }),
  );
}

export const isBare = ({ row, standsAlone }: PrintedNumber): boolean => standsAlone && row.cells.length === 1;

/** The number that is printed on each page, known by its counting up with those of the pages around it. */
export function printedNumbersOf(pages: EdgeRow[][][]): (PrintedNumber | undefined)[] {
  const candidates = pages.map((edges, index) =>
    edges.flatMap((rows) =>
      rows
        .flatMap((row) => numbersIn(row, index))
        .filter((each) => isBare(each) || rows.slice(rows.indexOf(each.row)).some(({ isApart }) => isApart))
        .slice(0, 20),
    ),
  );
  const numbers = candidates.map((own, index) => {
    const others = around(candidates, index, NEIGHBOURS);
    const scoreOf = (number: PrintedNumber) => {
      const alike = others.filter(
        ({ series, row }) => series === number.series && (number.standsAlone || isLevelWith(row, number.row)),
      );
      return alike.length > 0
        ? alike.length + (number.standsAlone ? NEIGHBOURS : 0) + Number(isBare(number))
        : 0;
    };
    const best = most(own, scoreOf);
    return best > 0 ? own.find((number) => scoreOf(number) === best) : undefined;
  });

  // A single page of front matter has no neighbour to agree with, and nor has the only numbered page of a file.
  const isShort = pages.length <= FEW_PAGES && !numbers.some(Boolean);
  const firstNumbered = numbers.findIndex(Boolean);
  return candidates.map(
    (own, index) =>
      numbers[index] ??
      own.find(({ row, standsAlone, value, write }) => {
        const isOutermost = pages[index]!.some(([outer]) => outer === row);
        const isLikely = isShort
          ? value < 1500 && write(1) !== "I"
          : index < firstNumbered && write(1) === "i";
        return standsAlone && row.isApart && isOutermost && isLikely;
      }),
  );
}

/**
 * Counts through the pages that print no number: those between two of a series, and the one that opens an article
 * or a chapter. A series that begins near 1 is counted all the way back.
 */
export function labelsOf(numbers: (PrintedNumber | undefined)[], isCover: (index: number) => boolean) {
  const labels = numbers.map((number) => number?.write(number.value));
  let previous = -1;
  for (const [index, number] of numbers.entries()) {
    if (!number) continue;
    const unnumbered = index - previous - 1;
    const before = numbers[previous];
    const goesOn = before?.write(1) === number.write(1) && before.value < number.value;
    const missing = number.value - 1 - (goesOn ? before.value : 0);
    const opening = Number(unnumbered > 0 && !isCover(index - 1));
    const back =
      missing <= unnumbered && (!goesOn || missing === unnumbered) ? missing : Math.min(missing, opening);
    for (let step = 1; step <= back; step++) labels[index - step] = number.write(number.value - step);
    previous = index;
  }
  return labels;
}
