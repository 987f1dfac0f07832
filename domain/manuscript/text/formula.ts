const TEX_COMMAND = /\\[A-Za-z]/;
const FUNCTIONS = /\b(?:sin|cos|tan|log|ln|exp|mod|max|min|lim|det|gcd)\b/g;

const WORD = String.raw`(?:\p{L}[\p{L}’'-]{0,30}\p{L}|[^\P{L}A-Za-z\p{sc=Greek}])`;
const GAP = String.raw`(?:[,;:.!?%)”’"*_]|\[\^\w{1,20}\]){0,4}\s{1,4}[(“‘"*_]{0,4}`;
/** A formula has signs between its terms. A sentence has words between them. */
const LINKING_WORD = new RegExp(String.raw`[\p{L}\p{N}]${GAP}${WORD}${GAP}[\p{L}\p{N}]`, "u");
const THREE_WORDS = new RegExp(`${WORD}${GAP}${WORD}${GAP}${WORD}`, "u");
const UNSPACED_WORDS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Ends as "US$" or "$5 or 30 R$" does. One letter after one number may be a unit or a variable. */
const NAMES_DOLLAR =
  /(?:\b(?:US|U\.S\.|AU|CAN?|Can|NZ|HK|SG|NT|MX|Mex|RD|EC|TT)|(?:[ (]\d[\d.,]* ?|[,;] |\p{L}{2} )[ABCJNRSZ])$/u;

const count = (text: string, character: string): number => text.split(character).length;

/**
 * Whether what stands between two dollar signs is maths, and not prose such as "$300 in constant US$" or
 * "$HOME/$USER". `before` and `after` are the characters outside the signs.
 */
export function isFormula(inside: string, before = "", after = ""): boolean {
  if (TEX_COMMAND.test(inside)) return true;
  // The sign ends "US$" or "5$", unless it begins the index of H$_2$O.
  if (/[A-Za-z\d]/.test(before)) return /^[_^]|^\p{L}$/u.test(inside);
  if (/^(?:[),;:!?”’"]|[./]\D)./su.test(inside)) return false;
  if (/\w\w[-–—/,.:;(]$/.test(inside.slice(-3)) && /\p{L}/u.test(after)) return false;

  const terms = inside.replace(/\{[^{}]*\}/g, "+").replace(FUNCTIONS, "+");
  if (!/^\.?\d/.test(inside)) return /[=^_]/.test(terms) || !THREE_WORDS.test(terms);
  return !(
    LINKING_WORD.test(terms) ||
    UNSPACED_WORDS.test(terms) ||
    NAMES_DOLLAR.test(terms.slice(-24)) ||
    count(terms, "(") > count(terms, ")") + count(terms, "]") - 1
  );
}

/** Beside double signs, as in a guide's "$$ or $$$", there is a phrase and nothing that maths would have. */
export const isPhrase = (text: string): boolean =>
  !/[\\=^_+<>{|]/.test(text) &&
  /\s/.test(text) &&
  /\b(?:or|to|is)\b|\p{Ll}{3}/u.test(text.replace(FUNCTIONS, ""));
