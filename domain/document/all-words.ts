import type { Block, Inline } from "./block.ts";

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

function linesOf({ content = [], children }: Block): string[] {
  const runs = Array.isArray(content)
    ? [content]
    : content.rows.flatMap(({ cells }) => cells.map((cell) => cell.content));
  return [...runs.map((run) => run.map(wordsOf).join("")), ...children.flatMap(linesOf)];
}

/** Every word that the writer put into a block, also those of footnotes, which `textOf` leaves out. */
export const allWordsOf = (block: Block): string => linesOf(block).join("\n");
