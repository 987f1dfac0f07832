import type { Block } from "../../manuscript/document/block.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { proseOf, type Prose } from "../checks/prose.ts";
import { quotedRuns } from "../checks/quoted-runs.ts";
import { wordsOf } from "../terms.ts";

/** A run of a highlight's words is looked up by its first three. */
const KEY_WORDS = 3;
/** Outside quotation marks, a shorter run than this may be a turn of phrase. */
const UNMARKED_WORDS = 8;
const TELLING_WORDS = { quoted: 1, unmarked: 3 };
const AFTER_QUOTATION = /[”“"’»」][.,;:]?\uFFFC$/u;

/** A run of the draft as words, with the quotations in it counted in words too. */
interface Wording {
  words: string[];
  quotations: Span[];
}

/** What is kept of a block, so that a new highlight can be looked for without reading the draft again. */
export interface BlockWords {
  wordings: Wording[];
  /** The footnotes that cite a place for a sentence. One that follows a quotation speaks only of that. */
  citations: string[];
}

function wordingOf(prose: Pick<Prose, "text" | "isQuoted">): Wording {
  const words = wordsOf(prose.text);
  const countBefore = (offset: number) => words.findLastIndex(({ from }) => from < offset) + 1;
  return {
    words: words.map(({ plain }) => plain),
    quotations: quotedRuns(prose).map(({ from, to }) => ({ from: countBefore(from), to: countBefore(to) })),
  };
}

export function blockWords(block: Block): BlockWords {
  const runs = proseOf(block);
  const notes = runs.flatMap(({ footnotes }) => footnotes.map(({ text }) => ({ text, isQuoted: false })));
  return {
    wordings: [...runs, ...notes].map(wordingOf),
    citations: runs.flatMap(({ text, isQuoted, footnotes }) =>
      footnotes
        .filter(({ to }) => !isQuoted && !AFTER_QUOTATION.test(text.slice(Math.max(0, to - 3), to)))
        .map(({ markdown }) => markdown),
    ),
  };
}

interface Sought {
  id: string;
  words: string[];
  isCommon: boolean[];
}

const keyAt = (words: string[], at: number, to = at + KEY_WORDS): string => words.slice(at, to).join(" ");

/** Whether the words that a highlight shares with the draft from these positions on were taken from it. */
function isTaken({ words, isCommon }: Sought, start: number, wording: Wording, from: number): boolean {
  if (start > 0 && words[start - 1] === wording.words[from - 1]) return false;
  let length = 0;
  while (start + length < words.length && words[start + length] === wording.words[from + length]) length++;
  const telling = isCommon.slice(start, start + length).filter((common) => !common).length;
  const isWhole = length === words.length;
  if (telling >= TELLING_WORDS.unmarked && (isWhole || length >= UNMARKED_WORDS)) return true;
  return wording.quotations.some((quotation) => {
    const inside = Math.min(quotation.to, from + length) - Math.max(quotation.from, from);
    const fillsIt = inside >= KEY_WORDS && inside === quotation.to - quotation.from;
    return inside === words.length || (fillsIt && telling >= TELLING_WORDS.quoted);
  });
}

/** Highlights, filed so that a block is searched for all of them at the cost of its own words. */
export class SoughtWords {
  readonly #byKey = new Map<string, [Sought, start: number][]>();
  readonly #firstWords = new Set<string>();

  add(id: string, quote: string): void {
    const read = wordsOf(quote);
    const sought = { id, words: read.map(({ plain }) => plain), isCommon: read.map((word) => word.isCommon) };
    const keys = read.length < KEY_WORDS ? Math.min(1, read.length) : read.length - KEY_WORDS + 1;
    for (let start = 0; start < keys; start++) {
      const key = keyAt(sought.words, start);
      (this.#byKey.get(key) ?? this.#byKey.set(key, []).get(key)!).push([sought, start]);
      this.#firstWords.add(sought.words[start]!);
    }
  }

  /** The ids of those that the block quotes, whole or in part. One of a word or two must be a whole quotation. */
  quotedIn({ wordings }: BlockWords): Set<string> {
    const ids = new Set<string>();
    for (const wording of wordings) {
      const { words, quotations } = wording;
      const tryKey = (from: number, to: number) => {
        if (!this.#firstWords.has(words[from]!)) return;
        for (const [sought, start] of this.#byKey.get(keyAt(words, from, to)) ?? [])
          if (isTaken(sought, start, wording, from)) ids.add(sought.id);
      };
      for (let from = 0; from + KEY_WORDS <= words.length; from++) tryKey(from, from + KEY_WORDS);
      for (const { from, to } of quotations) if (to - from < KEY_WORDS) tryKey(from, to);
    }
    return ids;
  }
}
