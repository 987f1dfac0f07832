import { hash } from "node:crypto";

/** Seeded choices, drawn as they are needed, since each depends on what the page then holds. */
export function diceFor(seed) {
  let throws = 0;
  const below = (bound) => hash("sha256", `${seed} ${throws++}`, "buffer").readUInt32BE() % bound;
  return {
    below,
    oneIn: (odds) => below(odds) === 0,
    pick: (items) => items[below(items.length)],
    shuffle: (items) =>
      items
        .map((item) => [below(1e6), item])
        .toSorted(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}
