import { sharedEnds } from "../../../../domain/manuscript/text/unchanged.ts";
import type { Run } from "./runs.ts";

/** A list of immutable items laid end to end, so that a distance along it is found without walking it. */
export class Ruler<Item> {
  constructor(
    private readonly lengthOf: (item: Item) => number,
    private readonly items: readonly Item[] = [],
    /** Where each item starts, and then where the last one ends. */
    private readonly edges = new Float64Array(1),
  ) {}

  /** A ruler for the list's next version. Only the stretch that differs is asked for its lengths. */
  over(items: readonly Item[]): Ruler<Item> {
    if (items === this.items) return this;
    const { head, tail } = sharedEnds(this.items, items);
    const edges = new Float64Array(items.length + 1);
    const end = items.length - tail;
    edges.set(this.edges.subarray(0, head + 1));
    for (let index = head; index < end; index++)
      edges[index + 1] = edges[index]! + this.lengthOf(items[index]!);
    const tailEdges = this.edges.subarray(this.items.length - tail);
    const shift = edges[end]! - tailEdges[0]!;
    for (let at = 1; at <= tail; at++) edges[end + at] = tailEdges[at]! + shift;
    return new Ruler(this.lengthOf, items, edges);
  }

  /** Asks one item for its length again. */
  refresh(index: number): void {
    const { edges } = this;
    const growth = this.lengthOf(this.items[index]!) - this.across({ start: index, end: index + 1 });
    if (growth !== 0) for (let later = index + 1; later < edges.length; later++) edges[later]! += growth;
  }

  upTo(index: number): number {
    return this.edges[index]!;
  }

  across({ start, end }: Run): number {
    return this.upTo(end) - this.upTo(start);
  }

  /** The item that lies at a distance from the start, or the nearest one. */
  indexAt(distance: number): number {
    let [low, high] = [0, this.items.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.upTo(middle) <= distance) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
