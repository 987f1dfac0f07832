import type { Passage } from "../document/passage.ts";
import { withoutLineMarkup } from "../evidence/markup.ts";
import { follow, type Anchor } from "../suggestion/anchor.ts";
import { wordEdits } from "../suggestion/wording.ts";
import { sentencesOf } from "../text/sentences.ts";
import { countWords } from "../text/words.ts";

/** The words that an accepted edit added, each anchored by the text that it was put into. */
export function addedByEdit({ blockId, quote, prefix, suffix }: Anchor, wording: string): Anchor[] {
  let shift = 0;
  return wordEdits(quote, wording).map(({ from, to, text }) => {
    const added = text.trim();
    const start = from + shift + text.indexOf(added);
    shift += text.length - (to - from);
    return {
      blockId,
      quote: added,
      prefix: prefix + wording.slice(0, start),
      suffix: wording.slice(start + added.length) + suffix,
    };
  });
}

/** Sentence by sentence, so that rewriting one does not disown the rest. */
export function addedByInsert({ blockId }: Anchor, markdown: string): Anchor[] {
  const sentences = withoutLineMarkup(markdown).split("\n").flatMap(sentencesOf);
  return sentences.map((sentence) => ({ blockId, quote: sentence.trim(), prefix: "", suffix: "" }));
}

/** Which of the added words are still in the document. Where it cannot be sure, it counts them. */
export function survivingWording(
  added: Anchor[],
  passagesByBlock: Map<string, Passage[]>,
  everyPassage: Passage[],
): string[] {
  const isThere = (anchor: Anchor) =>
    follow(anchor, [], passagesByBlock.get(anchor.blockId) ?? []) ?? follow(anchor, [], everyPassage);
  return phrasesOf(added.filter((anchor) => countWords(anchor.quote) > 0 && isThere(anchor)));
}

/** Words that were added one after another read as one phrase. */
function phrasesOf(anchors: Anchor[]): string[] {
  const phrases: string[] = [];
  for (const [index, { prefix, quote }] of anchors.entries()) {
    const previous = anchors[index - 1];
    const follows = previous && prefix === `${previous.prefix}${previous.quote} `;
    phrases.push(follows ? `${phrases.pop()} ${quote}` : quote);
  }
  return phrases;
}
