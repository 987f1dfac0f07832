import type { IndexedPassage } from "./ports.ts";

export const joinPassages = (stretch: IndexedPassage[]): string => stretch.map(({ text }) => text).join("");

/** The passage that holds an offset into the joined text of a stretch. */
export function passageAt(stretch: IndexedPassage[], offset: number): IndexedPassage {
  let end = 0;
  return stretch.find(({ text }) => (end += text.length) > offset) ?? stretch.at(-1)!;
}
