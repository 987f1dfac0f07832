import { withoutLineMarkup } from "../../evidence/markup.ts";
import { wordsOf } from "../../evidence/terms.ts";
import type { Anchor } from "../../manuscript/anchor/anchor.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { sentencesOf, sentenceSpans } from "../../manuscript/text/sentences.ts";
import { wordEdits } from "../wording.ts";
import { keptIn, type Accepted } from "./surviving-wording.ts";

/** Only the words that an edit added are the model's; the rest, and its context, help to find them again. */
export function acceptedEdit({ blockId, quote, prefix, suffix }: Anchor, wording: string): Accepted {
  let shift = prefix.length;
  const added = wordEdits(quote, wording).map(({ from, to, text }) => {
    const start = from + shift;
    shift += text.length - (to - from);
    return { from: start, to: start + text.length };
  });
  return { kind: "edit", text: prefix + wording + suffix, added, blockId, reach: 1 };
}

/** The words of a text that come from the one offered, by the rule that holds for changes after an accept. */
function takenFrom(offered: string, text: string): Span[] {
  const words = wordsOf(text);
  const sentences = sentencesOf(offered);
  return sentenceSpans(text).flatMap(({ from, to }) => {
    const sentence = words.filter((word) => word.from >= from && word.from < to);
    return sentences.flatMap((each) => keptIn(sentence, each, true));
  });
}

/** The writer may have reworded what the model `offered` before accepting it. */
export function acceptedInsert({ blockId }: Anchor, markdown: string, offered = markdown): Accepted {
  const text = withoutLineMarkup(markdown);
  const lines = text.split("\n").filter((line) => line.trim());
  const added =
    offered === markdown ? [{ from: 0, to: text.length }] : takenFrom(withoutLineMarkup(offered), text);
  return { kind: "insert", text, added, blockId, reach: lines.length + 1 };
}
