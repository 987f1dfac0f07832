import { sharedEnds } from "../../../../domain/document/stretch.ts";
import type { Run } from "./runs.ts";

/**
 * Lays a list of immutable items end to end. Only an item that is new is asked for its length, and the
 * lengths lie in one flat array, which takes microseconds to add up for the longest book.
 */
export class Ruler<Item> {
  #items: readonly Item[] = [];
  #lengths: number[] = [];

  constructor(private readonly lengthOf: (item: Item) => number) {}

  over(items: readonly Item[]): this {
    if (items === this.#items) return this;
    const { head, tail } = sharedEnds(this.#items, items);
    const fresh = items.slice(head, items.length - tail).map(this.lengthOf);
    if (items.length === this.#items.length)
      fresh.forEach((length, at) => (this.#lengths[head + at] = length));
    else
      this.#lengths = this.#lengths
        .slice(0, head)
        .concat(fresh, this.#lengths.slice(this.#items.length - tail));
    this.#items = items;
    return this;
  }

  /** Asks one item for its length again. */
  refresh(index: number): void {
    this.#lengths[index] = this.lengthOf(this.#items[index]!);
  }

  across({ start, end }: Run): number {
    const lengths = this.#lengths;
    let total = 0;
    for (let index = start; index < end; index++) total += lengths[index]!;
    return total;
  }

  upTo(index: number): number {
    return this.across({ start: 0, end: index });
  }

  /** The item that lies at a distance from the start, or the nearest one. */
  indexAt(distance: number): number {
    const lengths = this.#lengths;
    let index = 0;
    for (let left = distance; index < lengths.length - 1 && left >= lengths[index]!; index++)
      left -= lengths[index]!;
    return index;
  }
}
