import type { Span } from "../manuscript/text/fold.ts";

/** Words that are not there whole are looked for in overlapping pieces, of which most must stand together. */
const PIECE = { letters: 8, stride: 4, share: 0.6, maxPlaces: 1_000 };
const CONTEXT_LETTERS = 100;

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

  /** How many letters on either side of a span are those round a span of another text. */
  agreement(span: Span, other: Letters, otherSpan: Span): number {
    const run = (own: number, theirs: number, step: number) => {
      let count = 0;
      while (
        count < CONTEXT_LETTERS &&
        this.#letters[own + count * step] === other.#letters[theirs + count * step]
      )
        count++;
      return count;
    };
    return run(span.from - 1, otherSpan.from - 1, -1) + run(span.to, otherSpan.to, 1);
  }

  /** The index of the part that holds a letter, and where that part begins in the text. */
  partOf(letter: number): { index: number; offset: number } {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#starts[middle]!.letter <= letter) low = middle;
      else high = middle - 1;
    }
    return { index: low, offset: this.#starts[low]!.offset };
  }

  /** From a span of letters to one of the text. */
  inText({ from, to }: Span): Span {
    return { from: this.#characterOf(from).from, to: this.#characterOf(to - 1).to };
  }

  #characterOf(letter: number): Span {
    const { index, offset } = this.partOf(letter);
    let [from, passed] = [offset, this.#starts[index]!.letter];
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

  /** A text that was read again may have lost a note's mark or a running head from among the words. */
  #findMostOf(wanted: string): Span[] {
    const count = Math.floor((wanted.length - PIECE.letters) / PIECE.stride) + 1;
    const hits = Array.from({ length: count > 1 ? count : 0 }, (_, index) => index * PIECE.stride)
      .flatMap((start) =>
        this.#indexesOf(wanted.slice(start, start + PIECE.letters), PIECE.maxPlaces).map((at) => ({
          start,
          at,
        })),
      )
      .toSorted((a, b) => a.at - b.at);
    // Each chain is a run of hits in the order of the words, with no more between them than the words have.
    let open: { first: (typeof hits)[number]; last: (typeof hits)[number]; pieces: number }[] = [];
    const chains: typeof open = [];
    for (const hit of hits) {
      open = open.filter(({ last }) => hit.at - last.at <= wanted.length).slice(-PIECE.letters);
      const chain = open.find(
        ({ last }) =>
          hit.start > last.start &&
          hit.at > last.at &&
          hit.at - last.at <= hit.start - last.start + PIECE.letters,
      );
      if (chain) Object.assign(chain, { last: hit, pieces: chain.pieces + 1 });
      else chains.push(open[open.push({ first: hit, last: hit, pieces: 1 }) - 1]!);
    }
    const most = chains.reduce((best, { pieces }) => Math.max(best, pieces), count * PIECE.share);
    return chains
      .filter(({ pieces }) => pieces >= most)
      .map(({ first, last }) => {
        let [from, to] = [first.at, last.at + PIECE.letters];
        while (
          first.start + from > first.at &&
          this.#letters[from - 1] === wanted[first.start + from - first.at - 1]
        )
          from--;
        while (to < this.#letters.length && this.#letters[to] === wanted[last.start + to - last.at]) to++;
        return { from, to };
      });
  }
}
