// Like planted-errors.ts, this shares no code with the checks.
import { FIGURE, withChangedFigure } from "./planted-errors.ts";

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const MONTH = new RegExp(String.raw`\b(?:${MONTHS.join("|")})\b`, "g");
const NAME = /(?<=^|[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})*\b(?![-.] ?[A-Z]|-)/g;
const AUXILIARY = /\b(?:is|are|was|were|can|could|will|would|(?:has|have|had)(?= been| \w+ed\b))\b(?! not)/g;
const NEGATIVE = /\b(?:not|never) (?!only)/g;
const OPPOSITES = new Map(
  `first:last before:after won:lost win:loss winning:losing more:less most:least larger:smaller largest:smallest
  large:small higher:lower highest:lowest high:low heavier:lighter longer:shorter longest:shortest older:younger
  oldest:youngest early:late earlier:later north:south east:west northern:southern eastern:western opened:closed
  began:ended started:finished increased:decreased increase:decrease rose:fell joined:left bought:sold
  accepted:rejected supported:opposed success:failure successful:unsuccessful positive:negative best:worst
  better:worse above:below male:female men:women father:mother son:daughter public:private major:minor
  common:rare many:few always:never with:without included:excluded praised:criticized born:buried`
    .split(/\s+/)
    .map((pair) => pair.split(":"))
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]),
);

const all = (text, pattern) => [...text.matchAll(pattern)];
const inDigits = (text) => all(text, FIGURE).filter(([figure]) => /\d/.test(figure));
const isYear = (figure) => /^(?:1\d|20)\d\d$/.test(figure);
const shapeOf = (figure) => (isYear(figure) ? "year" : Math.min(figure.length, 5));
const valueOf = (figure) => Number(figure.replaceAll(",", ""));
const writtenLike = (figure, value) => (figure.includes(",") ? value.toLocaleString("en") : String(value));
const replaced = (text, { 0: truth, index }, wrong) =>
  text.slice(0, index) + wrong + text.slice(index + truth.length);
const pick = (items, random) => (items.length > 0 ? items[random(items.length)] : undefined);

/** Changes one of the matches to one of the things that it might wrongly be. */
function plant(sentence, matches, mistakesFor, random) {
  const choices = matches
    .map((match) => ({ match, mistakes: mistakesFor(match[0]).filter((wrong) => wrong !== match[0]) }))
    .filter(({ mistakes }) => mistakes.length > 0);
  if (choices.length === 0) return undefined;
  const { match, mistakes } = pick(choices, random);
  const wrong = pick(mistakes, random);
  return { truth: match[0], wrong, text: replaced(sentence, match, wrong) };
}

function otherDigits(figure, random) {
  if (isYear(figure)) return [String(Number(figure) - 1 - random(30))];
  const least = 10 ** (String(valueOf(figure)).length - 1);
  const most = valueOf(figure) <= 31 && least === 10 ? 29 : 10 * least;
  return [writtenLike(figure, least + random(most - least))];
}

const transposed = (figure) =>
  all(figure, /(?=(\d)(\d))/g)
    .map(({ 1: a, 2: b, index }) => figure.slice(0, index) + b + a + figure.slice(index + 2))
    .filter((wrong) => !wrong.startsWith("0"))
    .slice(-1);

function namesIn(text, page) {
  const isName = (name) => !page.includes(` ${name.split(" ")[0].toLowerCase()} `) && !name.match(MONTH);
  return all(text, NAME).filter(([name]) => isName(name));
}

/** Another name of as many words, from the lines of the page that have this one. */
function namesBeside(name, sentence, page) {
  const lines = page.split("\n").filter((line) => line.includes(name));
  return namesIn(lines.join("\n"), page)
    .map(([other]) => other)
    .filter((other) => other.split(" ").length === name.split(" ").length)
    .filter((other) => other.split(" ").every((word) => !sentence.includes(word)));
}

function swapped(sentence, random) {
  const figures = inDigits(sentence);
  const pairs = figures.flatMap((a, index) =>
    figures
      .slice(index + 1)
      .flatMap((b) => (a[0] !== b[0] && shapeOf(a[0]) === shapeOf(b[0]) ? [[a, b]] : [])),
  );
  const [a, b] = pick(pairs, random) ?? [];
  return a && { truth: a[0], wrong: b[0], text: replaced(replaced(sentence, b, a[0]), a, b[0]) };
}

const isByMonth = (sentence, { index }) => sentence.slice(Math.max(0, index - 10), index + 13).match(MONTH);

/**
 * Each takes a true sentence, the text that it rests on and a seeded `random`.
 * It gives `{ truth, wrong, text }`, or nothing where the sentence has no room for that kind of error.
 */
export const PLANTED_FIGURES = {
  "near miss": (sentence, _page, random) => withChangedFigure(sentence, random),
  "other digits": (sentence, _page, random) =>
    plant(sentence, inDigits(sentence), (figure) => otherDigits(figure, random), random),
  "digits transposed": (sentence, _page, random) => plant(sentence, inDigits(sentence), transposed, random),
  tenfold: (sentence, _page, random) =>
    plant(
      sentence,
      inDigits(sentence).filter((match) => !isYear(match[0]) && !isByMonth(sentence, match)),
      (figure) => [writtenLike(figure, 10 * valueOf(figure))],
      random,
    ),
  "another figure from the page": (sentence, page, random) => {
    const others = inDigits(page).map(([figure]) => figure);
    const alike = (figure) => others.filter((other) => shapeOf(other) === shapeOf(figure));
    return plant(sentence, inDigits(sentence), alike, random);
  },
  "two figures swapped": (sentence, _page, random) => swapped(sentence, random),
  "another month": (sentence, _page, random) => plant(sentence, all(sentence, MONTH), () => MONTHS, random),
};

export const PLANTED_WORDS = {
  "another name from the passage": (sentence, page, random) =>
    plant(sentence, namesIn(sentence, page), (name) => namesBeside(name, sentence, page), random),
  negation: (sentence, _page, random) =>
    plant(sentence, all(sentence, NEGATIVE), () => [""], random) ??
    plant(sentence, all(sentence, AUXILIARY).slice(0, 1), (verb) => [`${verb} not`], random),
  opposite: (sentence, _page, random) =>
    plant(
      sentence,
      all(sentence, /\b[a-z]+\b/g),
      (word) => (OPPOSITES.has(word) ? [OPPOSITES.get(word)] : []),
      random,
    ),
};

/** One error of each kind that the sentence has room for, as `{ kind, truth, wrong, text }`. */
export const plantedIn = (sentence, page, random, kinds = { ...PLANTED_FIGURES, ...PLANTED_WORDS }) =>
  Object.entries(kinds).flatMap(([kind, plantOne]) => {
    const planted = plantOne(sentence, page, random);
    return planted ? [{ kind, ...planted }] : [];
  });
