import { plainLetters } from "./fold.ts";

/** Those whose label holds every word typed, whatever the case or accents. One that begins so comes first. */
export function bestNamed<T extends { label: string }>(items: T[], typed: string): T[] {
  const wanted = plainLetters(typed).trim();
  const words = wanted.split(/\s+/);
  const { first = [], rest = [] } = Object.groupBy(items, ({ label }) => {
    const name = plainLetters(label);
    if (name.startsWith(wanted)) return "first";
    return words.every((word) => name.includes(word)) ? "rest" : "none";
  });
  return [...first, ...rest];
}
