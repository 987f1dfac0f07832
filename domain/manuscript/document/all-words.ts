import type { Block } from "./block.ts";
import { wordsOf } from "./inline.ts";
import { ownRuns } from "./passage.ts";

const linesOf = (block: Block): string[] => [
  ...ownRuns(block).map((run) => run.map(wordsOf).join("")),
  ...block.children.flatMap(linesOf),
];

/** Every word that the writer put into a block, also those of footnotes, which `textOf` leaves out. */
export const allWordsOf = (block: Block): string => linesOf(block).join("\n");
