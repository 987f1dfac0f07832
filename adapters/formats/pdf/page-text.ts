/** A line as it is set on the page, in points from the bottom left. */
export interface Line {
  text: string;
  x: number;
  y: number;
  size: number;
}

const HEADING_SCALE = 1.15;
const MAX_HEADING_CHARACTERS = 120;
const BROKEN_WORD = /(\p{L}+)[-\u2010\u00AD]$/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}。、，]$/u;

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
  const compounds = new Set(
    lines.flatMap(({ text }) => text.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu) ?? []),
  );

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

  /** A hyphen at a line's end is the typesetter's, unless the text spells the word with one elsewhere. */
  function join(text: string, next: string): string {
    const head = BROKEN_WORD.exec(text.slice(-60))?.[1];
    if (!head) return text + (UNSPACED_SCRIPT.test(text.slice(-2)) || text.endsWith("—") ? "" : " ") + next;
    const tail = /^\p{Ll}\p{L}*/u.exec(next)?.[0];
    return tail && !compounds.has(`${head}-${tail}`.toLowerCase()) ? text.slice(0, -1) + next : text + next;
  }

  return pages.map((page) => {
    const paragraphs: Line[] = [];
    for (const [index, line] of page.entries()) {
      const last = paragraphs.at(-1);
      if (last && continues(page[index - 1]!, line)) last.text = join(last.text, line.text);
      else paragraphs.push({ ...line });
    }
    return paragraphs.map(({ text, size }) =>
      size >= HEADING_SCALE * bodySize && text.length <= MAX_HEADING_CHARACTERS && /\p{L}{2}/u.test(text)
        ? `## ${text}`
        : text,
    );
  });
}
