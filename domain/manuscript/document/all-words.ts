import type { Block, Inline } from "./block.ts";
import { ownRuns } from "./passage.ts";

function wordsOf(inline: Inline): string {
  switch (inline.type) {
    case "text":
      return inline.text;
    case "link":
      return inline.content.map(wordsOf).join("");
    case "footnote":
      return ` [note: ${inline.props.markdown}]`;
    case "rawInline":
      return inline.props.markdown;
    case "image":
      return `[image: ${inline.props.alt}]`;
  }
}

const linesOf = (block: Block): string[] => [
  ...ownRuns(block).map((run) => run.map(wordsOf).join("")),
  ...block.children.flatMap(linesOf),
];

/** Every word that the writer put into a block, also those of footnotes, which `textOf` leaves out. */
export const allWordsOf = (block: Block): string => linesOf(block).join("\n");
