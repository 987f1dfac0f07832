import { withoutMarkup } from "../../evidence/markup.ts";
import type { SearchText } from "../find/search-text.ts";
import { countWords } from "../text/words.ts";

export interface WordCount {
  /** Those of the footnotes among them. */
  words: number;
  noteWords: number;
}

export function wordCountOf(passages: SearchText[]): WordCount {
  let [textWords, noteWords] = [0, 0];
  for (const { text, notes } of passages) {
    textWords += countWords(text);
    for (const { markdown } of notes) noteWords += countWords(withoutMarkup(markdown));
  }
  return { words: textWords + noteWords, noteWords };
}
