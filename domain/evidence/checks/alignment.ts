const MATCH = 2;
const MISS = -1;

/**
 * Lays the whole of a short sequence along the stretch of a long one that it fits best.
 * Returns the index in each of every item that they share there, in order.
 */
export function align(short: string[], long: string[]): [number, number][] {
  const width = long.length + 1;
  const scores = new Int32Array((short.length + 1) * width);
  const score = (row: number, column: number) => scores[row * width + column]!;
  const step = (row: number, column: number) => (short[row - 1] === long[column - 1] ? MATCH : MISS);
  for (let row = 1; row <= short.length; row++) {
    scores[row * width] = row * MISS;
    for (let column = 1; column < width; column++) {
      scores[row * width + column] = Math.max(
        score(row - 1, column - 1) + step(row, column),
        score(row - 1, column) + MISS,
        score(row, column - 1) + MISS,
      );
    }
  }

  let [row, column] = [short.length, 0];
  for (let end = 1; end < width; end++) if (score(row, end) > score(row, column)) column = end;
  const shared: [number, number][] = [];
  while (row > 0 && column > 0) {
    if (score(row, column) === score(row - 1, column - 1) + step(row, column)) {
      if (step(row--, column--) === MATCH) shared.push([row, column]);
    } else if (score(row, column) === score(row - 1, column) + MISS) row--;
    else column--;
  }
  return shared.toReversed();
}
