import { isBareLabel, labelOf, type Label } from "./chapter-label.ts";
import { areProse, endsSentence, isBodyText, isProse, type Line } from "./line.ts";

interface Found extends Label {
  index: number;
}

const CONTENTS = /^(table of )?contents\W*$/i;
/** A list of contents may give each chapter a title and a summary. */
const MAX_LINES_IN_ENTRY = 2;
const LINES_SAMPLED = 4;
const MAX_TITLE_CHARACTERS = 60;
const MAX_LEVEL = 6;

const isSetApart = ({ align, startsPage }: Line): boolean => align === "center" || startsPage === true;

const keyOf = ({ rank, number }: Label): string => `${rank} ${number}`;

const count = (labels: Label[], rank: Label["rank"]): number =>
  labels.filter((label) => label.rank === rank).length;

/** Where the count begins again, a list of contents has ended and the book has begun. */
function restarts(run: Found[], { rank, number }: Found): boolean {
  if (rank === "section") return number === 0;
  if (rank === "part" && number === 1) return true;
  if (rank === "chapter" && run.at(-1)!.rank === "part") return false;
  return number <= (run.findLast((each) => each.rank === rank)?.number ?? 0);
}

/** Whether too little stands between a label and the one before it to be a chapter. */
function followsClosely(lines: Line[], run: Found[], { index }: Found): boolean {
  const label = lines[index]!;
  const between = lines.slice(run.at(-1)!.index + 1, index);
  if (between.length > MAX_LINES_IN_ENTRY || [...between, label].some(({ startsPage }) => startsPage))
    return false;
  const isTitle = (line: Line) => line.kind === "paragraph" && line.align === label.align && !isProse(line);
  return CONTENTS.test(lines[run[0]!.index - 1]?.text ?? "") || between.every(isTitle);
}

function withoutContents(lines: Line[], labels: Found[]): Found[] {
  const runs: Found[][] = [];
  for (const label of labels) {
    const run = runs.at(-1);
    if (run && !restarts(run, label) && followsClosely(lines, run, label)) run.push(label);
    else runs.push([label]);
  }
  const isList = (run: Found[]) =>
    (["part", "chapter", "number"] as const).some((rank) => count(run, rank) > 1);
  return runs.filter((run) => !isList(run)).flat();
}

/** Each line that reads like the head of a chapter, and has something to be the head of. */
function labelsIn(lines: Line[]): Found[] {
  const all = lines.flatMap(({ kind, text }, index) => {
    const label = kind === "paragraph" ? labelOf(text) : undefined;
    return label ? { ...label, index } : [];
  });
  const { bare = [], worded = [] } = Object.groupBy(all, ({ rank }) =>
    rank === "number" ? "bare" : "worded",
  );
  // "CHAPTER 5" may have "Conclusion" for its title.
  const isTitle = ({ rank, index }: Found, at: number) =>
    rank === "section" &&
    worded[at - 1]?.rank === "chapter" &&
    worded[at - 1]!.index === index - 1 &&
    !lines[index]!.startsPage;
  return [bare, worded.filter((label, at) => !isTitle(label, at))]
    .flatMap((labels) => withoutContents(lines, labels))
    .filter(({ index }) => index + 1 < lines.length || lines[index]!.startsPage);
}

function opensProse(lines: Line[], index: number): boolean {
  const after = lines.slice(index + 1, index + 1 + LINES_SAMPLED);
  const end = after.findIndex((line) => line.startsPage || labelOf(line.text));
  const text = after.slice(0, end < 0 ? undefined : end).filter(isBodyText);
  return areProse(text) && !/^\p{Ll}/u.test(text[0]!.text);
}

/** A label that is not set apart needs its neighbour in the count, unless it opens the file. */
function namedChapters(lines: Line[], labels: Found[], hasStyles: boolean): Found[] {
  const isApart = ({ index }: Found) => isSetApart(lines[index]!);
  const [keys, keysApart] = [new Set(labels.map(keyOf)), new Set(labels.filter(isApart).map(keyOf))];
  const isCounted = ({ rank, number }: Found) =>
    [number - 1, number + 1].some((next) => keys.has(keyOf({ rank, number: next })));
  const isClear = (label: Found) =>
    isApart(label) || (!hasStyles && !keysApart.has(keyOf(label)) && (label.index === 0 || isCounted(label)));
  const clear = labels.filter(isClear);
  // One "Book One" is a series' name on a title page.
  const hasParts = count(clear, "part") > 1;
  return clear.filter(({ rank }) => rank === "chapter" || (rank === "part" && hasParts));
}

/** Bare numbers also mark stanzas and pages, so they have to count from one and lead into prose. */
function numberedChapters(lines: Line[], labels: Found[]): Found[] {
  const counted: Found[] = [];
  for (const label of labels) {
    const isNext = label.number === 1 || label.number === (counted.at(-1)?.number ?? 0) + 1;
    if (label.rank === "number" && isSetApart(lines[label.index]!) && isNext) counted.push(label);
  }
  const inProse = counted.filter(({ index }) => opensProse(lines, index));
  return counted.some(({ number }) => number === 2) && inProse.length > counted.length / 2 ? counted : [];
}

/** As against an epigraph or a dedication, a title is very short or has capitals. */
const looksLikeTitle = (text: string): boolean =>
  text.length <= MAX_TITLE_CHARACTERS &&
  /\p{L}/u.test(text) &&
  !/\n|,$|^(for|to) /i.test(text) &&
  !endsSentence(text.replace(/[?!]$/, "")) &&
  (text.split(" ").length <= 3 || !/ \p{Ll}{4}/u.test(text.replace(/ (with|from|into)\b/g, ""))) &&
  !CONTENTS.test(text);

/** A title with no number has to be centred at the top of a page, straight above prose. */
function titledChapters(lines: Line[], mayOpenFile: boolean): Found[] {
  return lines.flatMap(({ kind, text, align, startsPage }, index) => {
    const isAtTop =
      kind === "paragraph" && align === "center" && (startsPage || (index === 0 && mayOpenFile));
    const isTitle =
      isAtTop && looksLikeTitle(text) && isBodyText(lines[index + 1]) && opensProse(lines, index);
    return isTitle ? { rank: "section" as const, number: NaN, index } : [];
  });
}

/** The paragraphs that were made to look like the heading of a chapter, by index, with the level of each. */
export function findChapters(lines: Line[]): Map<number, number> {
  const headings = lines.filter(({ kind }) => kind === "heading");
  // One heading is the book's title.
  const hasStyles = headings.length > 1;
  const labels = labelsIn(lines);

  const named = namedChapters(lines, labels, hasStyles);
  const numbered = count(named, "chapter") > 0 || hasStyles ? [] : numberedChapters(lines, labels);
  const counted = [...named, ...numbered].toSorted((a, b) => a.index - b.index);
  const titled = hasStyles ? [] : titledChapters(lines, counted.length === 0);
  const isBook = counted.length > 0 || titled.length > 1;
  const sections = labels.filter(({ rank, index }) => {
    const line = lines[index]!;
    const isClear = isSetApart(line)
      ? isBook || /^(pro|epi)log/i.test(line.text)
      : counted.length > 1 && !hasStyles;
    return rank === "section" && isClear && opensProse(lines, index);
  });

  const hasParts = count(counted, "part") > 0;
  const styledDepth = headings.find(({ text }) => labelOf(text)?.rank === "chapter")?.depth;
  const levelOf = ({ rank, index }: Found) => {
    const isOutside = index < (counted[0]?.index ?? 0) || index > (counted.at(-1)?.index ?? Infinity);
    return rank === "part" || (hasParts && isOutside) ? 1 : (styledDepth ?? (hasParts ? 2 : 1));
  };
  const found = [...(isBook ? titled : []), ...sections, ...counted].toSorted((a, b) => a.index - b.index);
  // Above a heading of its own level, a label only numbers it.
  return new Map(
    found
      .filter((each) => (lines[each.index + 1]?.depth ?? Infinity) > levelOf(each))
      .map((each) => [each.index, levelOf(each)]),
  );
}

/** The titles on the line below a bare "CHAPTER ONE", by index, each a level below its chapter. */
export function findChapterTitles(lines: Line[], chapters: Map<number, number>): Map<number, number> {
  const bare = [...chapters].filter(([index]) => isBareLabel(lines[index]!.text));
  const titled = bare.filter(([index]) => {
    const [label, title, next] = lines.slice(index, index + 3);
    const isBelow = title?.kind === "paragraph" && title.align === label!.align && !title.startsPage;
    return isBelow && !chapters.has(index + 1) && looksLikeTitle(title.text) && isProse(next);
  });
  // A line that is not centred may be a dateline or a first sentence, unless every chapter has one.
  const isHabit = titled.length > 1 && titled.length === bare.length;
  return new Map(
    titled
      .filter(([index]) => isHabit || lines[index]!.align === "center")
      .map(([index, level]) => [index + 1, Math.min(level + 1, MAX_LEVEL)]),
  );
}
