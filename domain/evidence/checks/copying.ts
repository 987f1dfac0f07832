import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import { termsOf, UNSPACED, wordsOf, type Word } from "../terms.ts";
import { fingerprintsOf, tellingOf, type Echo } from "./fingerprints.ts";
import { longestUnbroken, sharedRuns, type SharedRun } from "./shared-runs.ts";
import { isReference } from "./titles.ts";

/** A run is long with so many words, less one for each change, of which so many are neither common nor names. */
const LONG_RUNS = [
  { words: 16, own: 6 },
  { words: 20, own: 4 },
];
/** Honest summaries of a source have shorter runs, so those are shown in the provenance view and get no card. */
const WORTH_A_CARD = { unbroken: 20, words: 28 };
const CLOSE_RUN = { words: 9, own: 5 };
/** Beyond two, one word in so many may be changed. */
const WORDS_TO_A_CHANGE = 6;
/** A sentence is close to the source's if it has so many of its telling words, and they are such a share of its own. */
const CLOSE_SENTENCE = { own: 5, share: 0.65 };
/** Wording that so many sources have is nobody's own, unless it is longer than this. */
const STOCK = { sources: 3, words: 25 };
/** The words that turns of phrase are made of. However many agree, they show nothing. */
const STOCK_WORDS = new Set(
  termsOf(`account bear beyond borne case consideration course day done doubt end even fact far first go hand important
  last least like long make many matter mind need note nothing now once one order part place point question reason respect
  run said same say scope see shadow should something take taken thing time view way well whether whole without worth`),
);
const BOILERPLATE =
  /all rights reserved|views (?:and opinions )?expressed|(?:conflicts? of|competing) (?:financial )?interests?|creative commons|informed consent|any resemblance to|no part of this|nothing but the truth|to have and to hold|statistically significant|reasonable request/i;
const MAX_BOILERPLATE_WORDS = 60;
/** So few words beyond a full stop agree by chance. */
const STRAY_WORDS = 3;
const ECHOES = { read: 4, wordsToOneMore: 25 };

const IS_UNSPACED = new RegExp(`^${UNSPACED}`, "v");

interface DraftWord extends Word {
  index: number;
  sentence: number;
  isQuoted: boolean;
  /** A telling word that is no name, number or stock word. */
  isOwn: boolean;
}

/** Words of the draft that come from a stretch of a source. */
export interface Borrowing extends Span {
  kind: "copied" | "paraphrase";
  words: number;
  changes?: Span[];
  isHeldBack?: boolean;
  echo: Echo;
  source: Span;
}

export interface EchoSearch {
  echoesOf(fingerprints: number[]): Echo[];
  textOf(echo: Echo): string;
}

function draftWords(text: string, sentences: Span[], quoted: Span[]): DraftWord[] {
  let sentence = 0;
  return wordsOf(text).map((word, index) => {
    while (word.from >= sentences[sentence]!.to) sentence++;
    const isQuoted = quoted.some(({ from, to }) => from <= word.from && word.from < to);
    const isName = word.from > sentences[sentence]!.from && /\p{Lu}/u.test(text[word.from]!);
    return {
      ...word,
      index,
      sentence,
      isQuoted,
      isOwn: !word.isCommon && !STOCK_WORDS.has(word.term) && !isName && !isQuoted && !/\d/.test(word.plain),
    };
  });
}

/** Two characters of an unspaced script say about as much as a word. */
const lengthOf = (words: Word[]): number =>
  words.reduce((length, { plain }) => length + (IS_UNSPACED.test(plain) ? 0.5 : 1), 0);

function trimmed({ pairs }: SharedRun, words: DraftWord[]): SharedRun["pairs"] {
  const sentenceOf = (at: number) => words[pairs.at(at)![0]]!.sentence;
  const isWhole = (our: number, step: number) => words[our + step]?.sentence !== words[our]!.sentence;
  const isStray = (end: number, step: number) =>
    sentenceOf(end) !== sentenceOf(end - step * STRAY_WORDS) && !isWhole(pairs.at(end)![0], step);
  const strays = [isStray(0, -1) && sentenceOf(0), isStray(-1, 1) && sentenceOf(-1)];
  const isKept = ([our]: [number, number]) => !words[our]!.isQuoted && !strays.includes(words[our]!.sentence);
  return pairs.slice(pairs.findIndex(isKept), pairs.findLastIndex(isKept) + 1);
}

/** A line that is given whole and has no full stop is a title, and so is anything in a list of references. */
function isTitleIn(source: string, { from, to }: Span): boolean {
  const start = source.lastIndexOf("\n", from) + 1;
  const line = source.slice(start, (source + "\n").indexOf("\n", to));
  return (
    isReference(line) ||
    (line.length < 250 && line.length - (to - from) < 20 && !/[.!?。-]/.test(line.slice(-3)))
  );
}

/** With the bracket that it opened, and with its full stop if it is whole sentences. */
function withPunctuation(text: string, { from, to }: Span, opensSentence: boolean): Span {
  const end = to + Number(text[to] === ")" && /\([^()]*$/.test(text.slice(from, to)));
  return { from, to: end + Number(opensSentence && /[.!?。]/.test(text[end] ?? "")) };
}

function changesIn(pairs: SharedRun["pairs"], words: Word[]): Span[] {
  const start = words[pairs[0]![0]]!.from;
  return pairs.slice(1).flatMap(([our, their], index) => {
    const [ourLast, theirLast] = pairs[index]!;
    if (our === ourLast + 1 && their === theirLast + 1) return [];
    const from = words[ourLast + 1]!.from;
    return { from: from - start, to: Math.max(from, words[our - 1]!.to) - start };
  });
}

function kindOf(shared: DraftWord[], changes: number): Borrowing["kind"] | undefined {
  const words = lengthOf(shared.filter(({ isQuoted }) => !isQuoted));
  const own = lengthOf(shared.filter(({ isOwn }) => isOwn));
  const reaches = (least: typeof CLOSE_RUN) => words - changes >= least.words && own >= least.own;
  if (LONG_RUNS.some(reaches) && changes <= Math.max(2, words / WORDS_TO_A_CHANGE)) return "copied";
  return reaches(CLOSE_RUN) ? "paraphrase" : undefined;
}

/** The source's sentence, or two of them, that has most of what this one says in the same words. */
function closeSentence(words: DraftWord[], source: string, theirs: Word[]): Span | undefined {
  const telling = new Map(tellingOf(words).map((word) => [word.term, word]));
  const sentences = sentenceSpans(source);
  const pairs = sentences.slice(1).map(({ to }, index) => ({ from: sentences[index]!.from, to }));
  const matches = theirs.filter(({ term }) => telling.has(term));
  return [...sentences, ...pairs].find(({ from, to }) => {
    const terms = new Set(
      matches.filter((word) => from <= word.from && word.from < to).map(({ term }) => term),
    );
    const own = lengthOf([...terms].map((term) => telling.get(term)!).filter(({ isOwn }) => isOwn));
    return own >= CLOSE_SENTENCE.own && terms.size >= CLOSE_SENTENCE.share * telling.size;
  });
}

/** What a text that is not quoted, apart from the short phrases in `quoted`, takes from the sources. */
export function borrowingsIn(text: string, quoted: Span[], search: EchoSearch): Borrowing[] {
  const echoes = search.echoesOf(fingerprintsOf(wordsOf(text)));
  if (echoes.length === 0) return [];
  const sentences = sentenceSpans(text);
  const words = draftWords(text, sentences, quoted);
  const telling = tellingOf(words);
  const bySentence = Map.groupBy(words, ({ sentence }) => sentence);
  const heldIn = ({ held }: Echo, { from, to }: Span) =>
    [...held].filter((index) => from <= telling[index]!.from && telling[index + 1]!.to <= to).length;
  function isStock(span: Span, shared: DraftWord[]): boolean {
    if (shared.length <= MAX_BOILERPLATE_WORDS && BOILERPLATE.test(text.slice(span.from, span.to)))
      return true;
    const holders = echoes.filter((echo) => heldIn(echo, span) >= 0.8 * (tellingOf(shared).length - 1));
    return (
      shared.length < STOCK.words && new Set(holders.map(({ ownerId }) => ownerId)).size >= STOCK.sources
    );
  }

  const free: (DraftWord | undefined)[] = [...words];
  const settled: Span[] = [];
  const found: Borrowing[] = [];
  const close: Borrowing[] = [];
  let unread = ECHOES.read + words.length / ECHOES.wordsToOneMore;
  for (const echo of echoes) {
    if (echo.held.size - settled.reduce((sum, span) => sum + heldIn(echo, span), 0) < 2) continue;
    if (unread-- <= 0) break;
    const source = search.textOf(echo);
    const theirs = wordsOf(source);
    for (const run of sharedRuns(free, theirs)) {
      const pairs = trimmed(run, words);
      const shared = pairs.map(([our]) => words[our]!);
      const kind = kindOf(shared, run.changes);
      if (!kind) continue;
      const [[firstOurs, firstTheirs], [lastOurs, lastTheirs]] = [pairs[0]!, pairs.at(-1)!];
      const span = { from: words[firstOurs]!.from, to: words[lastOurs]!.to };
      const place = { from: theirs[firstTheirs]!.from, to: theirs[lastTheirs]!.to };
      const isNobodys = isTitleIn(source, place) || isStock(span, shared);
      const opensSentence = words[firstOurs - 1]?.sentence !== words[firstOurs]!.sentence;
      const borrowing = {
        ...withPunctuation(text, span, opensSentence),
        kind,
        words: shared.length,
        changes: changesIn(pairs, words),
        isHeldBack: shared.length < WORTH_A_CARD.words && longestUnbroken(pairs) < WORTH_A_CARD.unbroken,
        echo,
        source: place,
      };
      if (!isNobodys) (kind === "copied" ? found : close).push(borrowing);
      if (!isNobodys && kind === "paraphrase") continue;
      free.fill(undefined, firstOurs, lastOurs + 1);
      settled.push(span);
    }
    for (const [sentence, held] of Map.groupBy(echo.held, (index) => telling[index]!.sentence)) {
      const own = bySentence.get(sentence)!;
      const place = held.length >= 2 && free[telling[held[0]!]!.index] && closeSentence(own, source, theirs);
      const span = { from: own[0]!.from, to: own.at(-1)!.to };
      if (place) close.push({ ...span, kind: "paraphrase", words: 0, echo, source: place });
    }
  }
  for (const each of close.toSorted((a, b) => b.to - b.from - (a.to - a.from))) {
    if (settled.some(({ from, to }) => from < each.to && each.from < to)) continue;
    found.push(each);
    settled.push(each);
  }
  return found;
}
