import type { TextRun } from "../../library/layout/text-run.ts";
import { findAnywhere, type Span } from "../../manuscript/text/fold.ts";

/** Letters differ in width, so a position that is worked out from a share of a run may be this far out. */
const SLACK_CHARACTERS = 10;
/** A note further than this above or below every line, in points, is about its page. */
const NOTE_REACH = 14;
/** Lines of a column differ in length far more than they lie apart. */
const SIDEWAYS_DISCOUNT = 20;

/** Measured as a `TextRun` is. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const middleOf = ({ y, size }: TextRun): number => y - size / 3;

const goesOn = (before: TextRun, { x, y, size }: TextRun): boolean =>
  Math.abs(y - before.y) < 0.6 * Math.max(size, before.size) && x - before.x - before.width < 2 * before.size;

/** A page's characters in the file's order, and which of them lie under a mark. */
export class MarkedPage {
  readonly text: string = "";
  readonly #runs: (TextRun & { from: number })[] = [];

  constructor(runs: TextRun[]) {
    for (const run of runs) {
      const before = this.#runs.at(-1);
      if (before) this.text += goesOn(before, run) ? " " : "\n";
      this.#runs.push({ ...run, from: this.text.length });
      this.text += run.text;
    }
  }

  /** `words` is what the file has in the boxes, going by each letter's width. It cannot tell them from their twins. */
  under(boxes: Box[], words: string): Span | undefined {
    const pieces = boxes.flatMap((box) => this.#piecesIn(box)).toSorted((a, b) => a.from - b.from);
    if (pieces.length === 0) return undefined;
    const [from, to] = [pieces[0]!.from, pieces.at(-1)!.to];
    const [head = "", tail = ""] = [/\S{1,12}/.exec(words)?.[0], /\S{1,12}$/.exec(words.trim())?.[0]];
    return { from: this.#near(from, head), to: this.#near(to - tail.length, tail) + tail.length };
  }

  /** The line that the upper part of the box is level with. */
  lineBeside({ left, top, right, bottom }: Box): Span | undefined {
    const [x, y] = [(left + right) / 2, Math.min((top + bottom) / 2, top + NOTE_REACH)];
    const distanceOf = (run: TextRun) =>
      Math.abs(y - middleOf(run)) + Math.max(0, run.x - x, x - run.x - run.width) / SIDEWAYS_DISCOUNT;
    const [nearest] = this.#runs
      .filter((run) => Math.abs(y - middleOf(run)) <= NOTE_REACH)
      .toSorted((a, b) => distanceOf(a) - distanceOf(b));
    if (!nearest) return undefined;
    const { from } = nearest;
    return { from: this.text.lastIndexOf("\n", from) + 1, to: `${this.text}\n`.indexOf("\n", from) };
  }

  #piecesIn({ left, top, right, bottom }: Box): Span[] {
    return this.#runs.flatMap((run) => {
      if (middleOf(run) < top || middleOf(run) > bottom) return [];
      const at = (x: number) =>
        run.from + Math.round(run.text.length * Math.min(1, Math.max(0, (x - run.x) / run.width)));
      return at(left) < at(right) ? { from: at(left), to: at(right) } : [];
    });
  }

  #near(guess: number, letters: string): number {
    const start = Math.max(0, guess - SLACK_CHARACTERS);
    const around = this.text.slice(start, guess + letters.length + SLACK_CHARACTERS);
    const [nearest = guess] = findAnywhere(around, letters)
      .map(({ from }) => start + from)
      .toSorted((a, b) => Math.abs(a - guess) - Math.abs(b - guess));
    return nearest;
  }
}
