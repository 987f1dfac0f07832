// Written apart from the checks, and with none of their code, so that it does not share their blind spots.
const NUMBER_WORDS =
  "two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty".split(" ");
export const FIGURE = new RegExp(
  String.raw`(?<![\w.,/-])(?:\d+(?:,\d{3})*|${NUMBER_WORDS.join("|")})(?![\w/-]|[.,]\d)`,
  "g",
);

export function seededRandom(seed) {
  let state = seed;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}

export const sentencesIn = (markdown) =>
  markdown
    .split(/\n\s*\n/)
    .filter((paragraph) => !paragraph.trim().startsWith("#"))
    .flatMap((paragraph) =>
      paragraph
        .replace(/[*_]/g, "")
        .trim()
        .split(/(?<=[a-z]{3}[.?!])\s+(?=[A-Z])/),
    )
    .filter((sentence) => sentence.split(" ").length >= 12 && !/["“”[\]\n]/.test(sentence));

/** Eight to twenty-four words of the sentence: as they are, fairly shortened, and with one mistake. */
export function quotationsOf(sentence, otherWord, random) {
  const all = sentence.split(/ +/);
  const length = Math.min(all.length, 8 + random(17));
  const start = random(all.length - length + 1);
  const words = all.slice(start, start + length);
  const inner = 1 + random(length - 3);
  const mistakes = [
    words.with(random(length), otherWord),
    words.toSpliced(inner, 1),
    words.toSpliced(inner, 0, otherWord),
    words.toSpliced(inner, 2, words[inner + 1], words[inner]),
  ];
  const fair = [words, words.toSpliced(inner, 2, "…"), words.with(inner, `[${otherWord}]`)];
  return { truth: words.join(" "), fair: fair[random(3)].join(" "), wrong: mistakes[random(4)].join(" ") };
}

/** The sentence with one of its figures changed, if it has any. */
export function withChangedFigure(sentence, random) {
  const figures = [...sentence.matchAll(FIGURE)];
  if (figures.length === 0) return undefined;
  const { 0: truth, index } = figures[random(figures.length)];
  const others = NUMBER_WORDS.filter((word) => word !== truth);
  const value = Number(truth.replaceAll(",", "")) + 1 + random(9);
  const wrong = Number.isNaN(value)
    ? others[random(others.length)]
    : truth.includes(",")
      ? value.toLocaleString("en")
      : String(value);
  return { truth, wrong, text: sentence.slice(0, index) + wrong + sentence.slice(index + truth.length) };
}

/** Mistypes one use of each name that the text has five times or more, anywhere but in its first letter. */
export function withMisspeltNames(markdown, random) {
  const uses = Object.groupBy(markdown.matchAll(/(?<=[a-z,] )[A-Z][a-z]{4,}\b/g), ([name]) => name);
  const slips = Object.entries(uses)
    .filter(([name, places]) => places.length >= 5 && !markdown.includes(name.toLowerCase()))
    .map(([truth, places]) => {
      const letters = truth.split("");
      const at = 1 + random(letters.length - 2);
      const mistakes = [
        letters.toSpliced(at, 0, letters[at]),
        letters.toSpliced(at, 1),
        letters.toSpliced(at, 2, letters[at + 1], letters[at]),
        letters.with(at, "aeiouylnrst"[random(11)]),
      ];
      return { truth, wrong: mistakes[random(4)].join(""), index: places[random(places.length)].index };
    })
    .filter(({ wrong }) => !markdown.includes(`${wrong} `))
    .toSorted((a, b) => b.index - a.index);
  const plant = (text, { truth, wrong, index }) =>
    text.slice(0, index) + wrong + text.slice(index + truth.length);
  return { slips, text: slips.reduce(plant, markdown) };
}
