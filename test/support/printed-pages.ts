import { joinPassages, sourcePassages } from "../../domain/evidence/source-passages.ts";
import { layOut } from "../../domain/library/layout/lay-out.ts";

const DICTIONARY = new Set(
  `the a of and in was at by to on it for that with were so its water low tide harbour pier north timbers rotten child could
  push stick through them second hand boiler some times sometimes financial year thrush bought island nothing done`.split(
    /\s+/,
  ),
);

/** Sets lines downwards in type whose letters are half as wide as its size. `{7}` is raised and `⟨2⟩` lowered. */
export function column(lines, { x = 50, y = 100, size = 10, leading = 1.2 * size } = {}) {
  return lines.flatMap((line, index) => {
    let left = x;
    return line.split(/(\{.*?\}|⟨.*?⟩| {2,})/).flatMap((piece) => {
      const shift = { "{": -0.35, "⟨": 0.2 }[piece[0]] ?? 0;
      const [text, own] = shift ? [piece.slice(1, -1), 0.7 * size] : [piece, size];
      const run = {
        text,
        x: left,
        y: y + index * leading + shift * size,
        width: (text.length * own) / 2,
        size: own,
      };
      left += run.width;
      return text.trim() ? run : [];
    });
  });
}

export const head = (text) => column([text], { y: 50, size: 9 });
export const foot = (text) => column([text], { x: 200, y: 760 });
export const notes = (...lines) => column(lines, { y: 680, size: 8 });

export const page = (...columns) => ({ width: 600, height: 800, runs: columns.flat() });

/** With `text` as search and the checks see it. */
export function readPages(...pages) {
  const printed = layOut(pages, DICTIONARY);
  return { ...printed, text: joinPassages([...sourcePassages(printed.markdown)]) };
}
