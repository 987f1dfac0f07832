import { countWords } from "../text/words.ts";
import { headingLevel, isHeading } from "./block.ts";
import type { BlockChanges } from "./changes.ts";
import { ownTexts, textOf } from "./passage.ts";
import { byPosition } from "./position.ts";

export interface Heading {
  blockId: string;
  position: string;
  level: number;
  text: string;
}

/** A document's word count and outline, kept current at the cost of each change. */
export class Digest {
  words = 0;
  outline: Heading[] = [];
  readonly #wordsByBlock = new Map<string, number>();
  readonly #headings = new Map<string, Heading>();

  apply({ put, remove }: BlockChanges): void {
    let outlineChanged = false;
    for (const blockId of [...remove, ...put.map(({ block }) => block.id)]) {
      this.words -= this.#wordsByBlock.get(blockId) ?? 0;
      this.#wordsByBlock.delete(blockId);
      if (this.#headings.delete(blockId)) outlineChanged = true;
    }
    for (const { block, position } of put) {
      const words = countWords(textOf(block));
      this.words += words;
      this.#wordsByBlock.set(block.id, words);
      const text = isHeading(block) ? ownTexts(block).join("").trim() : "";
      if (!text) continue;
      this.#headings.set(block.id, { blockId: block.id, position, level: headingLevel(block), text });
      outlineChanged = true;
    }
    if (outlineChanged) this.outline = [...this.#headings.values()].toSorted(byPosition);
  }
}
