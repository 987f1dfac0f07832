import type { Span } from "../../manuscript/text/fold.ts";
import type { Stretch } from "./stretch.ts";

/** Spaces, hyphens, accents and a table's bars: what a page and its text often have differently. */
const IGNORED = /[\s\p{M}\p{Sk}\p{Lm}\p{Cc}\p{Cf}\-‐‑|]/gu;
/** How much the page may add, such as a note mark, without the reading losing its thread. */
const NEAR = 12;
/** How many characters must agree nearby, and how many to go on from anywhere else on the page. */
const ENOUGH = { near: 3, far: 6 };
const LONGEST_COMPARED = 120;
const MOST_TRIED = 60;

/** A text's comparable characters, and the span that each came from. */
function keyOf(text: string, start: number) {
  let key = "";
  const origins: Span[] = [];
  for (const character of text) {
    const origin = { from: start, to: (start += character.length) };
    const form = /\w/.test(character) ? character : character.normalize("NFKD").replace(IGNORED, "");
    key += form.replace(/[‘’]/, "'").replace(/[“”]/, '"').replace("ı", "i");
    while (origins.length < key.length) origins.push(origin);
  }
  return { key, origins };
}

interface Pair {
  plain: Span;
  /** Its index among the shown text's comparable characters. */
  at: number;
}

/**
 * Pairs the characters that a page or a part shows with those of the source's plain text. The page has more (running
 * heads, note marks, line-end hyphens), and may have its columns and notes in another order.
 */
export class Alignment {
  readonly #shown: ReturnType<typeof keyOf>;
  /** In the order of the plain text. */
  readonly #pairs: Pair[] = [];
  readonly #plainAt: (Span | undefined)[] = [];
  #starts: Map<string, number[]> | undefined;

  constructor(shown: string, stretches: Stretch[]) {
    this.#shown = keyOf(shown, 0);
    let next = 0;
    for (const stretch of stretches) next = this.#follow(stretch, next);
    this.#pairs.sort((a, b) => a.plain.from - b.plain.from);
  }

  /** The pieces of the shown text that these words of the source are. */
  shownFor({ from, to }: Span): Span[] {
    const pairs = this.#pairs;
    let [first, last] = [0, pairs.length];
    while (first < last) {
      const middle = (first + last) >> 1;
      if (pairs[middle]!.plain.from < from) first = middle + 1;
      else last = middle;
    }
    const pieces: Span[] = [];
    for (let index = first; index < pairs.length && pairs[index]!.plain.from < to; index++) {
      const { at } = pairs[index]!;
      const origin = this.#shown.origins[at]!;
      if (index > first && pairs[index - 1]!.at === at - 1) pieces.at(-1)!.to = origin.to;
      else pieces.push({ ...origin });
    }
    return pieces;
  }

  /** The words of the source within a span of the shown text, character by character. */
  *plainFor({ from, to }: Span): Generator<Span> {
    const { origins } = this.#shown;
    for (let at = 0; at < origins.length && origins[at]!.from < to; at++) {
      const plain = this.#plainAt[at];
      if (plain && origins[at]!.from >= from) yield plain;
    }
  }

  /** Gives the place in the shown text at which the stretch ends. */
  #follow({ offset, before, text, after }: Stretch, next: number): number {
    // Only a word that the page's edge divides can show here and be counted to the next.
    const [last, first] = [/\S*\s*$/.exec(before)![0], /^\s*\S*/.exec(after)![0]];
    const { key, origins } = keyOf(last + text + first, offset - last.length);
    const countBefore = (limit: number) => origins.findLastIndex(({ from }) => from < limit) + 1;
    const [start, end] = [countBefore(offset), countBefore(offset + text.length)];
    const agree = (index: number, at: number) =>
      key[index] !== undefined && key[index] === this.#shown.key[at];
    let [index, paired] = [start, 0];
    while (index < end) {
      let at = this.#resume(key, index, end, next, index > start);
      if (at === undefined) {
        index++;
        continue;
      }
      // Back over what was too short to place. A word divided between pages leaves at least two letters on each.
      const isFree = (step: number) => agree(index - step, at! - step) && !this.#plainAt[at! - step];
      while (index > paired && isFree(1) && (index !== start || isFree(2))) [index, at] = [index - 1, at - 1];
      for (; agree(index, at) && (index !== end || agree(index + 1, at + 1)); index++, at++) {
        this.#pairs.push({ plain: origins[index]!, at });
        this.#plainAt[at] ??= origins[index];
      }
      [paired, next] = [index, at];
    }
    return next;
  }

  /** Where the plain text goes on from `index`: close after `next` if it can, or else wherever most of it agrees. */
  #resume(key: string, index: number, end: number, next: number, hasBegun: boolean): number | undefined {
    const shown = this.#shown.key;
    const agreeing = (at: number) => {
      let length = 0;
      const most = Math.min(LONGEST_COMPARED, key.length - index);
      while (length < most && key[index + length] === shown[at + length] && !this.#plainAt[at + length])
        length++;
      return length;
    };
    const best = (places: number[]) =>
      places.map((at) => ({ at, length: agreeing(at) })).reduce((a, b) => (b.length > a.length ? b : a));
    const near = best(Array.from({ length: NEAR }, (_, step) => next + step));
    if (hasBegun && near.length >= 2 * NEAR) return near.at;
    const elsewhere = this.#startsOf(key.slice(index, index + ENOUGH.far));
    const onward = Math.max(
      0,
      elsewhere.findIndex((at) => at >= next),
    );
    const tried = elsewhere.slice(onward, onward + MOST_TRIED);
    const far = best([near.at, ...tried, ...elsewhere.slice(0, Math.min(onward, MOST_TRIED))]);
    // A short match nearby outweighs a somewhat longer one far off.
    const isNearEnough = near.length >= Math.min(ENOUGH.near, end - index);
    if (isNearEnough && far.length < near.length + (hasBegun ? 2 * NEAR : 1)) return near.at;
    return far.length >= ENOUGH.far ? far.at : undefined;
  }

  #startsOf(characters: string): number[] {
    const { key } = this.#shown;
    this.#starts ??= Map.groupBy(
      Array.from({ length: key.length }, (_, at) => at),
      (at) => key.slice(at, at + ENOUGH.far),
    );
    return this.#starts.get(characters) ?? [];
  }
}
