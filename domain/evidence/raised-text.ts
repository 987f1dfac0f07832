const NUMBERS = String.raw`\d{1,3}(?:[,\-–] ?\d{1,3}){0,20}\)?`;
const SIGNS = String.raw`(?:\\?[*†‡§¶]){1,3}`;
const raised = (text: string) => String.raw`<sup(?: [^<>]{0,200})?> ?(?:${text}) ?</sup>`;
/** What a power stands on: a small number, a bracket, a letter that stands alone, a unit or a function. */
const BASE = String.raw`(?<![\d,])\d{1,2}|\)|(?<![\p{L}'’])(?:[\p{sc=Latin}\p{sc=Greek}]|[kcdmnµμ]m|[mnµμ]s|ft|yd|mi|mc|sec|sin|cos|tan|log)`;

/** The mark of a note, in Markdown that was once Word or HTML. It is no part of the word or figure before it. */
export const RAISED_NOTE_MARK = new RegExp(
  [
    // In brackets, a link, or the target of one.
    raised(String.raw`\\?\[[^<>\n]{1,500}|<a\b[^<>]{0,500}>[^<>\n]{1,20}</a>|\(\d{1,3}\)|${SIGNS}`),
    String.raw`\[${raised(String.raw`[^<>\n]{1,20}`)}\]\([^()\n]{1,500}\)`,
    String.raw`<a\b[^<>]{0,500}>${raised(String.raw`[^<>\n]{1,20}`)}</a>`,
    String.raw`(?=<sup)(?<=[.,;:!?”"])${raised("[a-z]|[ivx]{1,6}")}`,
    String.raw`(?=<sup)(?<=[^\s(])(?<!(?:${BASE})[*_]{0,3})${raised(NUMBERS)}`,
    // The 14 of carbon-14 stands before its letter.
    String.raw`(?=<sup)(?<![^\s(])${raised(NUMBERS)}(?!\p{L})`,
  ].join("|"),
  "gu",
);

const POWER = new RegExp(raised(String.raw`([\-−+]?\d{1,4})|(?<=\d<sup>)(st|nd|rd|th)`), "gu");
const SIGN_FORMS: Record<string, string> = { "-": "⁻", "−": "⁻", "+": "⁺" };

/** 10<sup>2</sup> becomes 10², and 19<sup>th</sup> one word. */
export const withPlainPowers = (markdown: string): string =>
  markdown.replace(
    POWER,
    (_raised, power: string | undefined, ending: string) =>
      power?.replace(/./g, (character) => SIGN_FORMS[character] ?? "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(character)]!) ??
      ending,
  );
