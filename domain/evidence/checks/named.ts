import type { Run, Statement } from "./statement.ts";

const HONORIFICS = new Set(
  `mr mrs ms miss dr doctor prof professor sir dame lady lord rev reverend father capt captain col colonel gen general
  major admiral lieutenant sergeant inspector judge justice provost mayor president senator governor bishop king queen
  prince princess duke duchess earl`.split(/\s+/),
);
const BEFORE_PLACE = new Set("in at near into across throughout off outside".split(" "));
const BEFORE_THING = new Set("the a an".split(" "));
/** What a person is said to do. Regular verbs are known by their ending. */
const AFTER_PERSON =
  /^(?:\p{Ll}{2,}ed|who|has|had|also|first|later|then|once|says?|said|wrote|writes|found|finds|told|tells|gave|gives|made|makes|took|built|saw|sent|led|ran|won|kept|drew|read|cut|sold|bought|began|thought|knew|held|met|rang|taught|spoke|put|left|lost|brought|paid|chose|caught|fought|dug|went|came|informs|believes|argues|reports|notes|shows|states|remarks)$/u;
const ASIDE = /^, (?!who )[^,;:]{1,60},/;
const WITHIN_NAME = /^(?:\.? |[-‐.])$/;

/** A name as it stands in a sentence, without any "Mr". */
export interface Named extends Run {
  terms: string[];
  /** What the words around it show it to be. */
  sort: "person" | "place" | undefined;
  /** Any word has a capital at the start of a sentence. */
  isSure: boolean;
}

/** The index of the word that says what a name does, past any aside: "Raman, the chief engineer, blamed". */
export function wordAfter({ statement: { text, words }, last }: Run): number {
  const end = words[last]!.to + (ASIDE.exec(text.slice(words[last]!.to))?.[0].length ?? 0);
  const next = words.findIndex(({ from }) => from >= end);
  return AFTER_PERSON.test(words[next]?.plain ?? "") ? next : last + 1;
}

function sortOf(run: Run): Named["sort"] {
  const { first, last } = run;
  const { text, words } = run.statement;
  const before = words[first - 1]?.plain ?? "";
  if (HONORIFICS.has(before) || (last > first && words[first]!.plain.length === 1)) return "person";
  if (BEFORE_THING.has(before)) return undefined;
  const isPossessive = words[last]!.plain.endsWith("'s");
  if (BEFORE_PLACE.has(before)) return isPossessive ? undefined : "place";
  const isAgent = before === "by" || (before === "to" && words[first - 2]?.plain === "according");
  const next = wordAfter(run);
  const isJoined = /^,? $/.test(text.slice(words[next - 1]!.to, words[next]?.from));
  const acts = before !== "of" && isJoined && AFTER_PERSON.test(words[next]?.plain ?? "");
  return isAgent || acts ? "person" : undefined;
}

export function namedIn(statement: Statement): Named[] {
  const { text, words, frame } = statement;
  const isPart = (at: number) => {
    const word = words[at];
    if (!word || frame[at] === "#" || HONORIFICS.has(word.plain) || !/\p{Lu}/u.test(text[word.from]!))
      return false;
    return word.plain.length === 1 ? text[word.to] === "." : !word.isCommon;
  };
  const named: Named[] = [];
  for (let first = 0; first < words.length; first++) {
    if (!isPart(first)) continue;
    let last = first;
    const goesOn = () =>
      !words[last]!.plain.endsWith("'s") &&
      WITHIN_NAME.test(text.slice(words[last]!.to, words[last + 1]!.from));
    while (isPart(last + 1) && goesOn()) last++;
    const run = { statement, first, last };
    const terms = frame.slice(first, last + 1).filter((term) => term.length > 1);
    const opens = first === 0 || /[:“"‘]/.test(text.slice(words[first - 1]!.to, words[first]!.from));
    const isSure = !opens || last > first;
    const sort = sortOf(run);
    const mayBeName =
      isSure ||
      (!/(?:[^'s]s|ly|ing)$/.test(words[first]!.plain) && (sort ?? words[first]!.plain.endsWith("'s")));
    if (terms.length > 0 && mayBeName) named.push({ ...run, terms, sort, isSure });
    first = last;
  }
  return named;
}

/** "Hooker" is "Joseph Hooker". */
export const mayBeOne = (a: Named, b: Named): boolean => a.terms.some((term) => b.terms.includes(term));

/** The name as it is written, without a possessive ending. */
export function nameSpan({ statement: { text, words }, first, last }: Named) {
  const [from, end] = [words[first]!.from, words[last]!.to];
  const name = text.slice(from, end).replace(/['’]s$/, "");
  return { from, to: from + name.length, name };
}
