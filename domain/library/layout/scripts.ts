const PLAIN = "0123456789+-−=()ni";
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ";
const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";

export const SUPERSCRIPT_NUMBER = /⁻?[⁰¹²³⁴-⁹]+/g;

/** In Unicode's superscripts if it has them all, and otherwise as a calculator would have it. */
export function raised(text: string): string {
  const characters = Array.from(text.replaceAll(" ", ""), (each) => SUPERSCRIPTS[PLAIN.indexOf(each)]);
  if (characters.every(Boolean)) return characters.join("");
  return text.length > 1 ? `^(${text})` : `^${text}`;
}

export const lowered = (text: string): string => text.replace(/\d/g, (digit) => SUBSCRIPTS[Number(digit)]!);
