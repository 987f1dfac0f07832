import { expect } from "../fixtures.ts";
import { contentOf } from "./lines.ts";

/** Runs of one formatting, which read better in a failure than atoms do. */
function runsOf(atoms) {
  const runs = [];
  for (const { is, marks } of atoms) {
    const last = runs.at(-1);
    if (last?.marks === marks && !is.startsWith("⟦") && !last.text.endsWith("⟧")) last.text += is;
    else runs.push({ marks, text: is });
  }
  return runs.map(({ text, marks }) => (marks ? `${text} {${marks}}` : text));
}

export const described = (lines) => lines.map(({ kind, atoms }) => [kind, ...runsOf(atoms)].join(" | "));

/** Also which block each line is, and what it is nested in. */
export const identified = (lines) =>
  described(lines).map((line, index) => `${lines[index].ids.join(">")} ${line}`);

export function expectContent(lines, wanted) {
  const atoms = contentOf(lines);
  const filled = wanted.map(({ is, marks }, index) => ({ is, marks: marks ?? atoms[index]?.marks }));
  expect(runsOf(atoms)).toEqual(runsOf(filled));
}

/** A place is a line's index and an offset in it. */
export const offsetOf = (lines, { line, offset }) => contentOf(lines.slice(0, line)).length + offset;

export const between = (lines, from, to) =>
  contentOf(lines).slice(offsetOf(lines, from), offsetOf(lines, to));

/** The atoms between two places gave way to others, and every line outside them is as it was. */
export function expectEdit(before, after, { from, to = from, atoms = [] }) {
  const start = offsetOf(before, from);
  expectContent(after, contentOf(before).toSpliced(start, offsetOf(before, to) - start, ...atoms));
  const [above, below] = [before.slice(0, from.line), before.slice(to.line + 1)];
  expect(described(after.slice(0, above.length))).toEqual(described(above));
  expect(described(after.slice(after.length - below.length))).toEqual(described(below));
}
