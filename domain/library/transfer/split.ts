import { headingLevel, isHeading, type Block } from "../../manuscript/document/block.ts";
import { INLINE_OBJECT, ownTexts } from "../../manuscript/document/passage.ts";
import { labelOf } from "./chapter-label.ts";

export interface TitledBlocks {
  title: string;
  blocks: Block[];
}

const MAX_TITLE_CHARACTERS = 120;

function titleOf(heading: Block): string {
  const words = ownTexts(heading).join(" ").replaceAll(INLINE_OBJECT, "").replace(/\s+/g, " ").trim();
  return Array.from(words).slice(0, MAX_TITLE_CHARACTERS).join("");
}

/**
 * Starts a part at each heading of `level` or above. Every block is in exactly one part, in order,
 * and whatever precedes the first such heading takes the file's title.
 */
export function splitAtHeadings(title: string, blocks: Block[], level: number): TitledBlocks[] {
  const parts: TitledBlocks[] = [];
  for (const block of blocks) {
    const starts = isHeading(block) && headingLevel(block) <= level;
    if (starts || parts.length === 0) parts.push({ title: (starts && titleOf(block)) || title, blocks: [] });
    parts.at(-1)!.blocks.push(block);
  }
  return parts;
}

/** The level to split at for a document to each chapter, if the blocks hold several. */
export function chapterLevelOf(blocks: Block[]): number | undefined {
  const headings = blocks.filter(isHeading);
  const labelled = headings.filter((heading) => labelOf(titleOf(heading))?.rank === "chapter");
  const chapters = labelled.length > 1 ? labelled : headings.filter((each) => headingLevel(each) === 1);
  return chapters.length > 1 ? headingLevel(chapters[0]!) : undefined;
}

/** Why a split at `level` left the blocks as one document. */
export function whyNotSplit(blocks: Block[], level: number): string {
  const levels = blocks.slice(1).filter(isHeading).map(headingLevel);
  if (levels.length > 0)
    return `It is one document: the headings inside it are of level ${levels.reduce((a, b) => Math.min(a, b))}, and it was split at level ${level}.`;
  return blocks.some(isHeading)
    ? "Its only heading is its first line, so it is one document."
    : "There were no headings to split at, so it is one document.";
}
