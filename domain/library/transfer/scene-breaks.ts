import { areProse, isBodyText, isProse, type Line } from "./line.ts";

const MAX_MARK_CHARACTERS = 100;
const LINES_SAMPLED = 4;
/** Stars, flowers and the like, or a typed rule. Dots and a lone dash may be dialogue. */
const MARK = /^(?:[#*~§•⁂⁕∗∞◆◇◊♦♢★☆✢-❋❖❦❧☙●○■□＊※\u{1F650}-\u{1F67F}]+|[-=+·]{3,})$/u;

/** Such as `#` or `* * *`, alone on its line. */
export const isSceneMark = (text: string): boolean =>
  text.length <= MAX_MARK_CHARACTERS && MARK.test(text.replace(/\s/g, ""));

export interface BlankLines {
  /** The indexes of the lines that begin a scene. */
  sceneStarts: Set<number>;
  /** The indexes of other text that had more space above it than is usual, such as stanzas. */
  spacedOut: number[];
  /** Whether the writer leaves a blank line after every paragraph. */
  isHabit: boolean;
}

/** The text on one side of a gap, up to the next gap. */
function side(lines: Line[], gap: number, step: 1 | -1, usual: number): Line[] {
  const run: Line[] = [];
  for (let index = step > 0 ? gap : gap - 1; run.length < LINES_SAMPLED; index += step) {
    const line = lines[index];
    if (!isBodyText(line)) break;
    run.push(line);
    if ((lines[step > 0 ? index + 1 : index]?.blanksBefore ?? 0) > usual) break;
  }
  return run;
}

/** Blank lines end a scene where they part runs of prose, and are more than the writer usually leaves. */
export function readBlankLines(lines: Line[]): BlankLines {
  const blanksAt = (index: number) => lines[index]!.blanksBefore ?? 0;
  const gaps = [...lines.keys()].filter((index) => {
    const pair = lines.slice(Math.max(index - 1, 0), index + 1);
    return (
      index > 0 &&
      !lines[index]!.startsPage &&
      pair.every(({ kind }) => kind !== "heading") &&
      pair.some(isProse)
    );
  });
  const usual = gaps.map(blanksAt).toSorted((a, b) => a - b)[Math.ceil(gaps.length / 2) - 1] ?? 0;
  const wide = new Set(
    [...lines.keys()].filter(
      (index) =>
        blanksAt(index) > usual &&
        !lines[index]!.startsPage &&
        isBodyText(lines[index - 1]) &&
        isBodyText(lines[index]),
    ),
  );
  const share = gaps.filter((index) => wide.has(index)).length / gaps.length;

  const endsScene = (index: number) => {
    // A scene of one paragraph is rare, and two in a row are a passage that was spaced differently.
    const inARow = [-1, 1].map((step) => (wide.has(index + step) ? (wide.has(index + 2 * step) ? 2 : 1) : 0));
    const neighbours = inARow[0]! + inARow[1]!;
    const mostShare = neighbours > 0 ? 1 / 4 : usual > 0 ? 1 / 3 : 1 / 2;
    return (
      neighbours < 2 &&
      share <= mostShare &&
      isProse(lines[index - 1]) &&
      !/[:,]$/.test(lines[index - 1]!.text) &&
      (isProse(lines[index]) || /\p{Ll} \p{Ll}.*:$/u.test(lines[index]!.text)) &&
      areProse(side(lines, index, -1, usual)) &&
      areProse(side(lines, index, 1, usual))
    );
  };
  const sceneStarts = new Set([...wide].filter(endsScene));
  return { sceneStarts, spacedOut: [...wide.difference(sceneStarts)], isHabit: usual > 0 };
}
