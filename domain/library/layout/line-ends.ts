import { BROKEN_WORD, compoundsOf, lineBefore } from "../../manuscript/text/line-joining.ts";
import type { Line } from "./line.ts";

const MIN_ENGLISH_SHARE = 0.55;
const SAMPLE_WORDS = 5_000;
/** With fewer lines, having no broken word does not show that the typesetter breaks none. */
const MIN_LINES = 100;
const ENDING =
  /^(?:less|ness|ment|able|ably|ship|hood|wise|ward|ling|ting|ring|ping|king|sing|ding|ally|fully)s?$/;

/** The end of a line as it stands before the next. */
export type LineEnd = (line: string, next: string) => string;

/**
 * Decides by how the work spells the word elsewhere, and then by the dictionary if the work is in English. Where
 * neither tells, the hyphen is kept with its line break, and the word is found and quoted both ways.
 */
export function lineEndsOf(lines: Line[], english: ReadonlySet<string>): LineEnd {
  const text = lines
    .map((line) => line.text)
    .join("\n")
    .toLowerCase();
  const whole = text.match(/\p{L}+/gu) ?? [];
  const words = new Set(whole);
  const sample = whole.filter((_, index) => index % Math.ceil(whole.length / SAMPLE_WORDS) === 0);
  const isEnglish = sample.filter((word) => english.has(word)).length >= MIN_ENGLISH_SHARE * sample.length;
  const isWord = (word: string, letters = 3) => isEnglish && word.length >= letters && english.has(word);
  const isSpeltApart = compoundsOf(text.replaceAll("‐", "-"));

  function partsOf(line: string, next: string): [head: string, tail: string] | undefined {
    if (!"-‐\u00AD".includes(line.slice(-1))) return undefined;
    const [head, tail] = [BROKEN_WORD.exec(line.slice(-60))?.[1], /^\p{Ll}\p{L}*/u.exec(next)?.[0]];
    return head && tail ? [head.toLowerCase(), tail.toLowerCase()] : undefined;
  }
  const breaks = lines.flatMap((line, index) => {
    const parts = partsOf(line.text, lines[index + 1]?.text ?? "");
    return parts ? [parts] : [];
  });
  const isSyllables = ([head, tail]: [string, string]) =>
    isWord(head + tail) && !(isWord(head) && isWord(tail));
  const breaksWords = !isEnglish || lines.length < MIN_LINES || breaks.some(isSyllables);

  return (line, next) => {
    // Justification may push the hyphen a little away from its word.
    const pushed = line.endsWith(" -") && partsOf(`${line.slice(0, -2)}-`, next);
    if (pushed && (isSyllables(pushed) || (!isEnglish && words.has(pushed.join("")))))
      return line.slice(0, -2);
    const parts = partsOf(line, next);
    const usual = lineBefore(line, next, isSpeltApart);
    if (!parts || usual.endsWith(" ")) return usual;
    const [head, tail] = parts;
    const [mended, kept] = [line.slice(0, -1), `${line.slice(0, -1)}-`];
    if (isSpeltApart(head, tail)) return words.has(head + tail) ? `${kept}\n` : kept;
    if (words.has(head + tail)) return mended;
    if (isWord(head + tail)) {
      if (!isWord(head) || !isWord(tail)) return mended;
      // Likelier "seacoast" than "sea-coast", but a soft hyphen lets it be either.
      return usual === mended && breaksWords ? `${mended}\u00AD` : `${kept}\n`;
    }
    // Two words that make no third, unless they are a name.
    if (isWord(head) && isWord(tail) && !ENDING.test(tail) && line.endsWith(head, line.length - 1))
      return kept;
    const mayBeCompound =
      !ENDING.test(tail) && (isWord(tail, 4) || (isWord(head) && (isWord(tail) || tail.length > 5)));
    return mayBeCompound || !breaksWords || usual !== mended ? `${kept}\n` : mended;
  };
}
