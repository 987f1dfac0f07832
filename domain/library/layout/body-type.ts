import { isBeneath, isSameSize, type BodyType, type Line } from "./line.ts";

/** The values with their summed weights, heaviest first. */
function tally<Item>(items: Item[], valueOf: (item: Item) => number, weightOf: (item: Item) => number) {
  const weights = new Map<number, number>();
  for (const item of items) weights.set(valueOf(item), (weights.get(valueOf(item)) ?? 0) + weightOf(item));
  return [...weights].toSorted((a, b) => b[1] - a[1]);
}

/** The size of most of the text, or a little larger size that much of it has: notes can outweigh the body. */
export function mainSize(texts: { text: string; size: number }[]): number {
  const sizes = tally(
    texts,
    ({ size }) => Math.round(size * 4) / 4,
    ({ text }) => text.length,
  );
  const [commonest = 0, weight = 0] = sizes[0] ?? [];
  return Math.max(
    commonest,
    ...sizes.flatMap(([size, each]) => (each >= 0.4 * weight && size <= 1.4 * commonest ? size : [])),
  );
}

export function bodyTypeOf(lines: Line[]): BodyType {
  const size = mainSize(lines);
  const body = lines.filter((line) => isSameSize(line, { size }));
  const drops = body
    .flatMap((line, index) =>
      index > 0 && isBeneath(body[index - 1]!, line) ? line.y - body[index - 1]!.y : [],
    )
    .filter((drop) => drop > 0.8 * size && drop < 3 * size);
  const widths = body.flatMap(({ left, right, text }) => (text.length > 15 ? right - left : []));
  return {
    size,
    leading: tally(drops, Math.round, () => 1)[0]?.[0] ?? 1.2 * size,
    measure: widths.toSorted((a, b) => a - b)[Math.floor(0.7 * widths.length)] ?? Infinity,
  };
}
