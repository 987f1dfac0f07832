import { standsAlone } from "./words.ts";

export interface Span {
  from: number;
  to: number;
}

export const overlaps = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’‚‛′]/u, "'"],
  [/[“”„‟″]/u, '"'],
  [/[\p{Pd}−]/u, "-"],
  [/…/u, "..."],
  [/[\u00AD\u200B\uFEFF\uFFFC]/u, ""],
  [/\s/u, " "],
];

function plainForm(character: string): string {
  if (character >= " " && character <= "~") return character;
  return PLAIN_FORMS.find(([pattern]) => pattern.test(character))?.[1] ?? character.normalize("NFD");
}

/** Text without the typography that a model does not reproduce, and where each character came from. */
function foldWithOrigins(text: string): { folded: string; origins: Span[] } {
  let folded = "";
  let previous = "";
  let offset = 0;
  const origins: Span[] = [];
  for (const character of text) {
    const form = plainForm(character);
    const origin = { from: offset, to: (offset += character.length) };
    if (form === previous && (form === " " || form === "-")) {
      origins.at(-1)!.to = offset;
    } else if (form) {
      folded += form;
      previous = form;
      for (let unit = 0; unit < form.length; unit++) origins.push(origin);
    }
  }
  return { folded, origins };
}

export const fold = (text: string): string => foldWithOrigins(text).folded;

/** Every place where these characters stand, also inside a longer word. */
export function findAnywhere(text: string, quote: string): Span[] {
  const spans: Span[] = [];
  if (!quote) return spans;
  for (let from = text.indexOf(quote); from >= 0; from = text.indexOf(quote, from + 1))
    spans.push({ from, to: from + quote.length });
  return spans;
}

export const findExact = (text: string, quote: string): Span[] =>
  findAnywhere(text, quote).filter(({ from, to }) => standsAlone(text, from, to));

/** Every place where the quote stands as whole words, forgiving typography only. */
export function findFolded(text: string, quote: string): Span[] {
  const { folded, origins } = foldWithOrigins(text);
  return findExact(folded, fold(quote).trim()).map(({ from, to }) => ({
    from: origins[from]!.from,
    to: origins[to - 1]!.to,
  }));
}

export const withoutAccents = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

export const plainLetters = (text: string): string => withoutAccents(text).toLowerCase();
