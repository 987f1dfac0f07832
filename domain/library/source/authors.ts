import { isInTitleCase, mentionsIn } from "../../evidence/checks/mentions.ts";
import { withoutMarkup } from "../../evidence/markup.ts";
import { termsOf } from "../../evidence/terms.ts";
import { splitFileName } from "./file-name.ts";

/** As much of a source's start as can say who wrote it. */
export const OPENING_CHARACTERS = 2_000;
const BYLINE_LINES = 12;
const MAX_BARE_LINE_CHARACTERS = 200;

const PART = String.raw`(?:\p{Lu}\.-?|\p{Lu}[\p{L}\p{M}’'-]+\.?)`;
const PERSON = String.raw`${PART}(?: ?(?:(?:de|du|da|di|van|von|der|den|le|la) ){0,2}${PART}){0,3}`;
const WHOLE_NAME = new RegExp(`^${PERSON}$`, "u");
const FIELD = /^(?:authors?|creator|by|from|autor|auteur):[ \t]*(.*(?:\n[ \t]*(?:- |name:|family:).*)*)/gim;
const BYLINE = new RegExp(
  String.raw`^(?:.{0,40}(?:[Ww]ritten|[Pp]osted|[Pp]ublished|[Rr]eported|[|·•—]) )?(?:[Bb]y|BY|[Vv]on|[Pp]ar)\s+(${PERSON}(?:(?:,| and| &|, and) ${PERSON})*)(?:$|[,.|·•(—]| [|·•(—–-]| (?:on|in) )`,
  "u",
);
const PAPERS =
  "log|logbook|diary|diaries|journals?|letters?|memoirs?|papers|notebooks?|autobiography|recollections|testimony|works|writings";
const IN_TITLE = [
  new RegExp(String.raw`\bby (${PERSON})$`, "u"),
  new RegExp(
    String.raw`\b(?:${PAPERS.replace(/\b[a-z](?=[a-z]{2})/g, (first) => `[${first}${first.toUpperCase()}]`)}|[Ii]nterview) (?:of|from|with) (${PERSON})`,
    "u",
  ),
  new RegExp(String.raw`^(${PERSON})[’']s `, "u"),
];
/** "Darwin 1859", "Berg and Lee - 2020 - Title", "darwin_origin", "berg2020", "Title - Charles Darwin", "darwin". */
const IN_FILE_NAME = [
  /^(?:\d{4}[ _-]+)?(\p{L}[\p{L}’'., &]{1,50}?)(?:[ _]et[ _]al\.?)?(?:[ _,(-]*(?:1[5-9]|20)\d\d(?!\d)| - |[_-]|$)/u,
  new RegExp(String.raw`(?: - | \()(?=\S+ \S)(${PERSON})\)?$`, "u"),
];
/** Words that show a capitalised phrase to be no person. */
const IMPERSONAL =
  /\b(?:the|of|on|in|for|an?(?!\.)|abstract|introduction|contents|chapter|part|volume|edition|university|college|institute|department|school|press|journal|review|society|report|notes?|sources?|draft|papers?|articles?|book|letters?|log|document|text|scan|untitled|january|february|september|october|november|december)\b/i;
const LETTERS_AFTER = /,? \b(?:Jr|Sr|Esq|Ph\.?D|M\.?[AD]|F\.?[A-Z]\.?S)\b\.?/g;

export interface Author {
  surname: string;
  /** Names or initials. None if only the surname is known. */
  given: string[];
}

function peopleIn(list: string): Author[] {
  const cleaned = list
    .replace(
      /\[\^[^\]]*\]|<[^<>]*>|\([^()]*\)|\b(?:name|family):|["[\]{}\d*†‡§¹²³⁴]|(?<!\p{L})'|'(?!\p{L})|\bet al\.?/gu,
      "",
    )
    .replace(LETTERS_AFTER, "");
  return cleaned
    .split(/\n\s*-?|;|&|·|\b(?:and|AND|und)\b/)
    .flatMap((each) => each.replace(/^\s*(\S+), ((?:\p{Lu}\S* ?){1,2})$/u, "$2 $1").split(","))
    .map((name) => name.trim().split(/\s+|(?<=\.)(?=\p{L})/u))
    .filter(
      (parts) => parts.length <= 5 && /\p{L}{2}/u.test(parts.at(-1)!) && !IMPERSONAL.test(parts.join(" ")),
    )
    .map((parts) => ({ surname: parts.at(-1)!.replace(/\.$/, ""), given: parts.slice(0, -1) }));
}

/** A line of nothing but names, as stands under the title of a paper. */
function bareNames(line: string): Author[] {
  if (line.length > MAX_BARE_LINE_CHARACTERS || /\p{L}{3}[.!?:]$/u.test(line) || IMPERSONAL.test(line))
    return [];
  const people = peopleIn(line);
  const isPerson = ({ given, surname }: Author) =>
    given.length > 0 && WHOLE_NAME.test([...given, surname].join(" "));
  return people.every(isPerson) ? people : [];
}

/** A file is as often named for its subject as for its author, so a word that the text uses as no name is none. */
function inFileName(stem: string, text: string): Author[] {
  const names = new Set(
    text
      .split("\n")
      .filter((line) => !isInTitleCase(line))
      .flatMap(mentionsIn)
      .flatMap(({ name, isMidSentence }) => (isMidSentence ? termsOf(name) : [])),
  );
  const ordinary = new Set(termsOf(text)).difference(names);
  return IN_FILE_NAME.flatMap((pattern) => peopleIn(pattern.exec(stem)?.[1] ?? "")).filter(
    ({ surname }) => !/[’']s$/.test(surname) && !ordinary.has(termsOf(surname).join(" ")),
  );
}

/** Who wrote a source, by its front matter, its by-line, its title and its file's name. */
export function authorsOf({
  name,
  title,
  opening,
}: {
  name: string;
  title: string;
  opening: string;
}): Author[] {
  const text = withoutMarkup(opening.replace(/\r\n?/g, "\n").replace(/<sup>.*?<\/sup>/g, "")).replace(
    /^(?:#+|>) */gm,
    "",
  );
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, BYLINE_LINES);
  const stated = [
    ...Array.from(text.matchAll(FIELD), (match) => match[1]!),
    ...lines.flatMap((line, at) => BYLINE.exec(/^by$/i.test(line) ? `by ${lines[at + 1]}` : line)?.[1] ?? []),
  ].flatMap(peopleIn);
  const underTitle = lines.slice(0, 4).filter((line) => !title.includes(line));
  const stem = splitFileName(name).stem.replace(/ \(\d+\)$/, "");
  const guessed = [
    ...(stated.length > 0 ? [] : underTitle.flatMap(bareNames)),
    ...[title, stem].flatMap((each) =>
      IN_TITLE.flatMap((pattern) => peopleIn(pattern.exec(each)?.[1] ?? "")),
    ),
    ...(stated.length > 0 ? [] : inFileName(stem, text)),
  ];
  const all = [...stated, ...guessed];
  return all.filter(
    ({ surname }, index) =>
      all.findIndex((each) => each.surname.toLowerCase() === surname.toLowerCase()) === index,
  );
}
