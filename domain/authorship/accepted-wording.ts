import { withoutLineMarkup } from "../evidence/markup.ts";
import type { Anchor } from "../suggestion/anchor.ts";
import { wordEdits } from "../suggestion/wording.ts";
import type { Span } from "../text/fold.ts";

/** Text as an accept left it, and which of it the model wrote. */
export interface Accepted {
  kind: "edit" | "insert";
  text: string;
  added: Span[];
  /** The block that it was put in or after, and how many blocks it may have come to fill from there. */
  blockId: string;
  reach: number;
}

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

export function acceptedInsert({ blockId }: Anchor, markdown: string): Accepted {
  const text = withoutLineMarkup(markdown);
  const lines = text.split("\n").filter((line) => line.trim());
  return { kind: "insert", text, added: [{ from: 0, to: text.length }], blockId, reach: lines.length + 1 };
}
