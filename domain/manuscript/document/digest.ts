import { searchTextsOf } from "../find/search-text.ts";
import { headingLevel, isHeading } from "./block.ts";
import type { BlockChanges } from "./changes.ts";
import { ownTexts } from "./passage.ts";
import { byPosition } from "./position.ts";
import { wordCountOf, type WordCount } from "./word-count.ts";

export interface Heading {
  blockId: string;
  position: string;
  level: number;
  text: string;
}

/** A heading, with the words between it and the next of any level. */
export type WrittenSection = Heading & { words: number };

/** A document's word count and outline, kept current at the cost of each change. */
export class Digest {
  words = 0;
  noteWords = 0;
  outline: Heading[] = [];
  readonly #wordsByBlock = new Map<string, WordCount & { position: string }>();
  #sections: WrittenSection[] | undefined;
  readonly #headings = new Map<string, Heading>();

  apply({ put, remove }: BlockChanges): void {
    let outlineChanged = false;
    if (put.length + remove.length > 0) this.#sections = undefined;
    for (const blockId of [...remove, ...put.map(({ block }) => block.id)]) {
      this.words -= this.#wordsByBlock.get(blockId)?.words ?? 0;
      this.noteWords -= this.#wordsByBlock.get(blockId)?.noteWords ?? 0;
      this.#wordsByBlock.delete(blockId);
      if (this.#headings.delete(blockId)) outlineChanged = true;
    }
    for (const { block, position } of put) {
      const { words, noteWords } = wordCountOf(searchTextsOf(block));
      this.words += words;
      this.noteWords += noteWords;
      this.#wordsByBlock.set(block.id, { position, words, noteWords });
      const text = isHeading(block) ? ownTexts(block).join("").trim() : "";
      if (!text) continue;
      this.#headings.set(block.id, { blockId: block.id, position, level: headingLevel(block), text });
      outlineChanged = true;
    }
    if (outlineChanged) this.outline = [...this.#headings.values()].toSorted(byPosition);
  }

  /** Visits every block, so it is worked out only when asked for, and once for each change. */
  get sections(): WrittenSection[] {
    if (this.#sections) return this.#sections;
    const sections: WrittenSection[] = [];
    for (const [blockId, { words }] of [...this.#wordsByBlock].toSorted(([, a], [, b]) => byPosition(a, b))) {
      const heading = this.#headings.get(blockId);
      if (heading) sections.push({ ...heading, words: 0 });
      else if (sections.length > 0) sections.at(-1)!.words += words;
    }
    return (this.#sections = sections);
  }
}
