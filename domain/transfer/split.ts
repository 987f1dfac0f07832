import { headingLevel, isHeading, type Block } from "../document/block.ts";
import { INLINE_OBJECT, ownTexts } from "../document/passage.ts";

export interface Part {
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
export function splitAtHeadings(title: string, blocks: Block[], level: number): Part[] {
  const parts: Part[] = [];
  for (const block of blocks) {
    const starts = isHeading(block) && headingLevel(block) <= level;
    if (starts || parts.length === 0) parts.push({ title: (starts && titleOf(block)) || title, blocks: [] });
    parts.at(-1)!.blocks.push(block);
  }
  return parts;
}
