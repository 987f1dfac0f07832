import { wordsOf, type Word } from "../terms.ts";

/** So many fingerprints of one passage, within so many of the text's, are seldom there by chance. */
const CLUSTER = { held: 3, within: 12 };
/** A pair that more passages hold tells nothing, and would cost every paragraph that has it. */
const MAX_HOLDERS = 200;
/** Passages this near are read as one stretch, since a heading or a short page may lie between them. */
const NEIGHBOURING = 2;

function hashOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 3;
}

export const tellingOf = <Each extends Word>(words: Each[]): Each[] =>
  words.filter(({ isCommon }) => !isCommon);

/** A number for each telling word and the next, in either order. Small words and endings may change freely. */
export function fingerprintsOf(words: Word[]): number[] {
  const hashes = tellingOf(words).map(({ term }) => hashOf(term));
  return hashes.slice(1).map((hash, index) => hash + hashes[index]!);
}

/** For each passage of a source. A pair may begin in the passage before. */
export function fingerprintsOfPassages(texts: string[]): number[][] {
  let words: Word[] = [];
  return texts.map((text) => fingerprintsOf((words = [...tellingOf(words).slice(-1), ...wordsOf(text)])));
}

/** Neighbouring passages of a source, by their ordinals, that share wording with a text. */
export interface Echo {
  ownerId: string;
  first: number;
  last: number;
  /** Which of the text's fingerprints they hold. */
  held: Set<number>;
}

const isClustered = (held: number[]): boolean =>
  held.some((index, at) => (held[at + CLUSTER.held - 1] ?? Infinity) - index < CLUSTER.within);

/** Finds the passages that hold fingerprints. It is a chained hash table in flat arrays, to hold millions. */
export class FingerprintTable {
  readonly #passages: { ownerId: string; ordinal: number }[] = [];
  readonly #heads: Int32Array;
  /** Three numbers to an entry: the fingerprint, its passage, and the next entry of the chain. */
  readonly #entries: Int32Array;

  constructor(bySource: ReadonlyMap<string, number[][]>) {
    const count = [...bySource.values()].flat().reduce((sum, { length }) => sum + length, 0);
    this.#heads = new Int32Array(count + 1).fill(-1);
    this.#entries = new Int32Array(3 * count);
    let end = 0;
    for (const [ownerId, passages] of bySource)
      passages.forEach((fingerprints, ordinal) => {
        const passage = this.#passages.push({ ownerId, ordinal }) - 1;
        for (const fingerprint of fingerprints) {
          const slot = fingerprint % this.#heads.length;
          this.#entries[end] = fingerprint;
          this.#entries[end + 1] = passage;
          this.#entries[end + 2] = this.#heads[slot]!;
          this.#heads[slot] = end;
          end += 3;
        }
      });
  }

  /** Those that hold the most come first. */
  echoesOf(fingerprints: number[]): Echo[] {
    const byPassage = new Map<number, number[]>();
    fingerprints.forEach((fingerprint, index) => {
      for (const passage of this.#holdersOf(fingerprint))
        (byPassage.get(passage) ?? byPassage.set(passage, []).get(passage)!).push(index);
    });
    const clustered = [...byPassage].filter(([, held]) => isClustered(held));
    const echoes: Echo[] = [];
    for (const [passage, held] of clustered.toSorted(([a], [b]) => a - b)) {
      const { ownerId, ordinal } = this.#passages[passage]!;
      const echo = echoes.at(-1);
      if (echo?.ownerId === ownerId && ordinal - echo.last <= NEIGHBOURING) {
        echo.last = ordinal;
        for (const index of held) echo.held.add(index);
      } else echoes.push({ ownerId, first: ordinal, last: ordinal, held: new Set(held) });
    }
    return echoes.toSorted((a, b) => b.held.size - a.held.size);
  }

  #holdersOf(fingerprint: number): number[] {
    const holders: number[] = [];
    for (let at = this.#heads[fingerprint % this.#heads.length]!; at >= 0; at = this.#entries[at + 2]!) {
      const passage = this.#entries[at + 1]!;
      if (this.#entries[at] === fingerprint && holders.at(-1) !== passage) holders.push(passage);
      if (holders.length > MAX_HOLDERS) return [];
    }
    return holders;
  }
}
