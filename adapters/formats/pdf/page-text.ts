import { BROKEN_WORD, compoundsOf, lineBefore } from "../../../domain/manuscript/text/line-joining.ts";

/** A line as it is set on the page, in points from the bottom left. */
export interface Line {
  text: string;
  x: number;
  y: number;
  size: number;
}

const HEADING_SCALE = 1.15;
const MAX_HEADING_CHARACTERS = 120;

/** The value that carries the most weight. */
function commonest(values: [value: number, weight: number][]): number {
  const weights = new Map<number, number>();
  for (const [value, weight] of values) weights.set(value, (weights.get(value) ?? 0) + weight);
  return [...weights].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Turns the lines of a whole PDF back into paragraphs, a page at a time. */
export function paragraphsOf(pages: Line[][]): string[][] {
  const lines = pages.flat();
  const bodySize = commonest(lines.map(({ size, text }) => [Math.round(size), text.length]));
  const drops = lines.map(({ y }, index) => Math.round((lines[index - 1]?.y ?? 0) - y));
  const leading = commonest(
    drops.filter((drop) => drop > 0 && drop < 2.5 * bodySize).map((drop) => [drop, 1]),
  );
  const isCompound = compoundsOf(lines.map(({ text }) => text).join("\n"));

  function continues(above: Line, line: Line): boolean {
    if (Math.abs(above.size - line.size) > 0.12 * line.size) return false;
    // A word broken at the foot of one column goes on at the head of the next.
    if (BROKEN_WORD.test(above.text) && /^\p{Ll}/u.test(line.text)) return true;
    const drop = above.y - line.y;
    if (drop < -line.size) return /^\p{Ll}/u.test(line.text);
    const isIndented = line.x - above.x > 0.6 * line.size && /[.!?:”"’)]$/.test(above.text);
    return (
      drop <= 1.2 * leading * Math.max(1, line.size / bodySize) && !isIndented && !/^[•▪◦]/.test(line.text)
    );
  }

  return pages.map((page) => {
    const paragraphs: Line[] = [];
    for (const [index, line] of page.entries()) {
      const last = paragraphs.at(-1);
      if (last && continues(page[index - 1]!, line))
        last.text = lineBefore(last.text, line.text, isCompound) + line.text;
      else paragraphs.push({ ...line });
    }
    return paragraphs.map(({ text, size }) =>
      size >= HEADING_SCALE * bodySize && text.length <= MAX_HEADING_CHARACTERS && /\p{L}{2}/u.test(text)
        ? `## ${text}`
        : text,
    );
  });
}
