import type { Author } from "../../library/source/authors.ts";
import { termsOf, wordsOf, type Word } from "../terms.ts";
import type { Credit } from "./credit.ts";
import { tellingOf } from "./fingerprints.ts";

/** A source, by all that a draft might call it. */
export interface Work {
  sourceId: string;
  /** Its title, and its file's name. */
  titles: string[];
  authors: Author[];
}

/** Words that may stand beside a title or an author's name and still mean the work. */
const OF_A_WORK = new Set(
  termsOf(`author book essay paper article study report account text work letter log diary journal notebook memoir
  chapter page p pp ch vol edition ed entry passage preface introduction conclusion paragraph sentence line
  own first last final closing opening famous great later see cf quoted md pdf`),
);
const HONORIFICS = new Set(
  termsOf("mr miss ms dr doctor prof professor sir lord lady captain rev young old historian naturalist see"),
);
/** What follows one of these is no longer the head of the phrase: "a critic of Darwin". */
const HEAD_ENDS = new Set("of to on about against with in from for at like".split(" "));

interface NamedWord extends Word {
  isCapitalised: boolean;
}

function read(phrase: string): NamedWord[] {
  // A key such as @darwin1859 begins with the name.
  const text = phrase.replace(/@\p{L}+/gu, (key) => `${key.toUpperCase()} `);
  return wordsOf(text).map((word) => ({ ...word, isCapitalised: !/\p{Ll}/u.test(text[word.from]!) }));
}

const nameOf = ({ plain }: Word): string => plain.replace(/'s$/, "");

function namesAuthor(words: NamedWord[], { surname, given }: Author, isCitation: boolean): boolean {
  const parts = wordsOf(surname).map(nameOf);
  const headEnd = isCitation ? -1 : words.findIndex(({ plain }) => HEAD_ENDS.has(plain));
  const head = headEnd < 0 ? words : words.slice(0, headEnd);
  const at = head.findIndex((_, start) =>
    parts.every((part, step) => head[start + step] && nameOf(head[start + step]!) === part),
  );
  if (at < 0 || !head[at]!.isCapitalised) return false;
  const before = head[at - 1];
  const initials = given.map((name) => wordsOf(name)[0]?.plain[0]);
  const isNamesake =
    given.length > 0 &&
    before?.isCapitalised &&
    !before.isCommon &&
    !HONORIFICS.has(before.term) &&
    !initials.includes(before.plain[0]);
  const rest = head.slice(at + parts.length);
  const isOwner = head[at + parts.length - 1]!.plain.endsWith("'s") && rest.length > 0;
  // "Darwin's friend" is somebody else.
  if (isOwner) return !isNamesake && (OF_A_WORK.has(rest.at(-1)!.term) || isCitation);
  return !isNamesake && (isCitation || rest.length === 0 || ["and", "et"].includes(rest[0]!.plain));
}

function namesTitle(words: NamedWord[], title: string, authors: Author[], isCitation: boolean): boolean {
  const terms = tellingOf(wordsOf(title)).map(({ term }) => term);
  const surnames = authors.flatMap(({ surname }) => termsOf(surname));
  const telling = tellingOf(words).filter(({ plain }) => !/^\d/.test(plain));
  const own = telling.filter(({ term }) => terms.includes(term));
  const isAllOfIt = telling.every(
    ({ term }) => terms.includes(term) || surnames.includes(term) || OF_A_WORK.has(term),
  );
  if (own.length === 0 || !isAllOfIt) return false;
  const isDefinite = words.some(({ plain }) => /^(?:the|his|her|their)$|'s$/.test(plain));
  if (isDefinite) return true;
  const isWhole = terms.every((term) => own.some((word) => word.term === term));
  return own[0]!.isCapitalised && own[0]!.term === terms[0] && (isCitation || isWhole || own.length > 1);
}

/** Gives the source, if any, that a credit names. */
export function worksNamedBy(
  works: Work[],
): (credit: Pick<Credit, "citations" | "names">) => Work | undefined {
  const byTerm = new Map<string, Work[]>();
  for (const work of works)
    for (const term of new Set(
      [...work.titles, ...work.authors.map(({ surname }) => surname)].flatMap(termsOf),
    ))
      (byTerm.get(term) ?? byTerm.set(term, []).get(term)!).push(work);

  function named(phrase: string, isCitation: boolean): { work: Work; isByTitle: boolean }[] {
    const words = read(phrase);
    return [...new Set(tellingOf(words).flatMap(({ term }) => byTerm.get(term) ?? []))].flatMap((work) => {
      const isByAuthor = work.authors.some((author) => namesAuthor(words, author, isCitation));
      const isByTitle = work.titles.some((title) => namesTitle(words, title, work.authors, isCitation));
      return isByAuthor || isByTitle ? { work, isByTitle } : [];
    });
  }
  return ({ citations, names }) => {
    const found = [
      ...citations
        .flatMap((each) => each.split(/[,;:()[\]“”"]|(?<=\p{Ll}{3})\. /u))
        .flatMap((part) => named(part, true)),
      ...names.flatMap((phrase) => named(phrase, false)),
    ];
    return (found.find(({ isByTitle }) => isByTitle) ?? found[0])?.work;
  };
}
