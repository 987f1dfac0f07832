import type { Span } from "../manuscript/text/fold.ts";

/** Words that are not there whole are looked for in overlapping pieces, of which most must stand together. */
const PIECE = { letters: 8, stride: 4, maxPlaces: 1_000 };
const SHARE = { anywhere: 0.6, withBothEnds: 0.3 };
const MAX_OPEN_CHAINS = 16;

/** A piece that begins at `start` in the words, and is found `at` a letter of the text. */
interface Hit {
  start: number;
  at: number;
}

/** Runs of hits in the order of the words, with hardly more between them than the words have. */
function chainsOf(hits: Hit[]) {
  const chains: { first: Hit; last: Hit; pieces: number }[] = [];
  for (const hit of hits.toSorted((a, b) => a.at - b.at)) {
    const chain = chains.slice(-MAX_OPEN_CHAINS).find(({ last }) => {
      const [inWords, inText] = [hit.start - last.start, hit.at - last.at];
      return inWords > 0 && inText > 0 && inText <= inWords + PIECE.letters;
    });
    if (chain) Object.assign(chain, { last: hit, pieces: chain.pieces + 1 });
    else chains.push({ first: hit, last: hit, pieces: 1 });
  }
  return chains;
}

/** What is left of a text without its spacing, punctuation, capitals and accents. */
export const lettersOf = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replace(/[^\p{L}\p{N}]+/gu, "");

/** A text as its letters and digits alone, which are the same however it is marked up or broken into lines. */
export class Letters {
  readonly #letters: string;
  /** Where each part begins, among the letters and in the text. */
  readonly #starts: { letter: number; offset: number }[] = [];

  /** Short parts, which together are the text. */
  constructor(private readonly parts: string[]) {
    let letters = "";
    let offset = 0;
    for (const part of parts) {
      this.#starts.push({ letter: letters.length, offset });
      letters += lettersOf(part);
      offset += part.length;
    }
    this.#letters = letters;
  }

  /** Each place that has these letters, or failing that most of them. Spans count letters. */
  find(wanted: string): Span[] {
    const whole = this.#indexesOf(wanted, Infinity).map((from) => ({ from, to: from + wanted.length }));
    return whole.length > 0 ? whole : this.#findMostOf(wanted);
  }

  /** The index of the part that holds a letter. */
  partOf(letter: number): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#starts[middle]!.letter <= letter) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** From a span of letters to one of the text. */
  inText({ from, to }: Span): Span {
    return { from: this.#characterOf(from).from, to: this.#characterOf(to - 1).to };
  }

  #characterOf(letter: number): Span {
    const index = this.partOf(letter);
    let { offset: from, letter: passed } = this.#starts[index]!;
    for (const character of this.parts[index]!.match(/[^]\p{M}*/gu)!) {
      if ((passed += lettersOf(character).length) > letter) return { from, to: from + character.length };
      from += character.length;
    }
    return { from, to: from };
  }

  #indexesOf(wanted: string, limit: number): number[] {
    const found: number[] = [];
    let at = wanted ? this.#letters.indexOf(wanted) : -1;
    for (; at >= 0 && found.length < limit; at = this.#letters.indexOf(wanted, at + 1)) found.push(at);
    return found;
  }

  /** A text that was read again may have lost a note's mark, or a whole running head, from among the words. */
  #findMostOf(wanted: string): Span[] {
    const count = Math.floor((wanted.length - PIECE.letters) / PIECE.stride) + 1;
    const starts = Array.from({ length: count > 1 ? count : 0 }, (_, index) => index * PIECE.stride);
    const hits = starts.flatMap((start) =>
      this.#indexesOf(wanted.slice(start, start + PIECE.letters), PIECE.maxPlaces).map((at) => ({
        start,
        at,
      })),
    );
    const chains = chainsOf(hits).filter(({ first, last, pieces }) => {
      const hasBothEnds = first.start === 0 && last.start === starts.at(-1);
      return pieces >= count * (hasBothEnds ? SHARE.withBothEnds : SHARE.anywhere);
    });
    const most = chains.reduce((best, { pieces }) => Math.max(best, pieces), 0);
    return chains
      .filter(({ pieces }) => pieces === most)
      .map(({ first, last }) => {
        const agrees = (hit: Hit, by: number) =>
          wanted[hit.start + by] === (this.#letters[hit.at + by] ?? "");
        let [before, after] = [0, PIECE.letters];
        while (agrees(first, -before - 1)) before++;
        while (agrees(last, after)) after++;
        return { from: first.at - before, to: last.at + after };
      });
  }
}
