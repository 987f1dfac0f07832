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

const PARTS_OF_A_CITATION = /[,;:()[\]“”"]|(?<=\p{Ll}{3})\. /u;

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

/** Where a phrase stands, which sets how much of a title it must have. */
type Role = "citation" | "speaker" | "within" | "within, with no speaker";

function namesTitle(words: NamedWord[], title: string, authors: Author[], role: Role): boolean {
  const terms = tellingOf(wordsOf(title)).map(({ term }) => term);
  const surnames = authors.flatMap(({ surname }) => termsOf(surname));
  const telling = tellingOf(words).filter(({ plain }) => !/^\d/.test(plain));
  const own = telling.filter(({ term }) => terms.includes(term));
  const isBeside = ({ term }: Word) => terms.includes(term) || surnames.includes(term) || OF_A_WORK.has(term);
  if (own.length === 0 || !telling.every(isBeside)) return false;
  const isDefinite = words.some(({ plain }) => /^(?:the|his|her|their)$|'s$/.test(plain));
  if (/^(?:md|pdf)$/.test(words.at(-1)!.plain)) return own.length >= terms.length;
  if (isDefinite && (role === "speaker" || OF_A_WORK.has(telling.at(-1)!.term))) return true;
  if (!own[0]!.isCapitalised || own[0]!.term !== terms[0]) return false;
  // A lone word that opens a sentence has its capital whether or not it is a title.
  return own.length > 1 || (role === "within" ? terms.length === 1 : role !== "speaker");
}

/** Gives the source, if any, that a credit names. */
export function worksNamedBy(works: Work[]): (credit: Credit) => Work | undefined {
  const byTerm = new Map<string, Work[]>();
  for (const work of works) {
    const names = [...work.titles, ...work.authors.map(({ surname }) => surname)];
    for (const term of new Set(names.flatMap(termsOf)))
      (byTerm.get(term) ?? byTerm.set(term, []).get(term)!).push(work);
  }

  function named(phrase: string, role: Role): { work: Work; isByTitle: boolean }[] {
    const words = read(phrase);
    return [...new Set(tellingOf(words).flatMap(({ term }) => byTerm.get(term) ?? []))].flatMap((work) => {
      const isByAuthor = work.authors.some((author) => namesAuthor(words, author, role === "citation"));
      const isByTitle = work.titles.some((title) => namesTitle(words, title, work.authors, role));
      return (isByAuthor && role !== "within") || isByTitle ? { work, isByTitle } : [];
    });
  }
  return ({ citations, speaker, within }) => {
    if (works.length === 1 && /^(?:the|my|our) source$/i.test(speaker ?? "")) return works[0];
    const found = [
      ...citations
        .flatMap((each) => each.split(PARTS_OF_A_CITATION))
        .flatMap((part) => named(part, "citation")),
      ...within.flatMap((phrase) => named(phrase, speaker ? "within" : "within, with no speaker")),
      ...named(speaker ?? "", "speaker"),
    ];
    return (found.find(({ isByTitle }) => isByTitle) ?? found[0])?.work;
  };
}
