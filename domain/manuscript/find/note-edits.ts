import { applyEdits, type WordEdit } from "../../suggestion/wording.ts";
import type { Span } from "../text/fold.ts";
import { piecesOfNote, type NotePiece } from "./note-text.ts";

/** One character of a note, or one piece of its markup. */
interface Cell {
  piece: NotePiece;
  source: string;
  length: number;
  /** What takes its place, if it is part of an edit. */
  output?: string;
}

const outputOf = (cell: Cell): string => cell.output ?? cell.source;
const joined = (cells: Cell[]): string => cells.map(outputOf).join("");

const cellsOf = (markdown: string): Cell[] =>
  piecesOfNote(markdown).flatMap((piece) =>
    piece.text === piece.source
      ? piece.source.split("").map((source) => ({ piece, source, length: 1 }))
      : [{ piece, source: piece.source, length: piece.text.length }],
  );

/** A last "!" would make an image of a link that follows. */
const escaped = (words: string, next: Cell | undefined): string =>
  words.replace(/[\\`*_[\]<>~$&]/g, "\\$&").replace(/!$/, next?.source === "[" ? "\\!" : "!");

/** Markup within a span stays, so the new words take the formatting of its first character. */
function write(cells: Cell[], spans: Span[], words: string): void {
  const owners = cells.flatMap(({ length }, index) => Array<number>(length).fill(index));
  for (const { from, to } of spans) {
    const [first, end] = [owners[from]!, owners[to - 1]! + 1];
    for (const cell of cells.slice(first, end)) cell.output = cell.length > 0 ? "" : cell.source;
    cells[first]!.output = cells[first]!.piece.isLiteral ? words : escaped(words, cells[end]);
  }
}

/** Emphasis cannot begin or end with a space. `inward` runs from the mark into what it encloses. */
function moveSpaceOut(mark: Cell, inward: Cell[], edge: RegExp): string {
  let space = "";
  for (const cell of inward) {
    const output = outputOf(cell);
    const found = edge.exec(output)![0];
    if (output && !found) break;
    cell.output = output.replace(edge, "");
    mark.output ??= mark.source;
    space += found;
    if (cell.output) break;
  }
  return space;
}

/** Drops the markup around what has become empty. Inner pairs close first, so they are mended first. */
function mendPairs(cells: Cell[]): void {
  const starts = new Map(cells.map(({ piece }, index) => [piece, index]));
  for (const [end, closer] of cells.entries()) {
    if (!closer.piece.opener) continue;
    const start = starts.get(closer.piece.opener)!;
    const [opener, inside] = [cells[start]!, cells.slice(start + 1, end)];
    if (opener.source === "![" || inside.every(({ output }) => output === undefined)) continue;
    if (!joined(inside).trim()) {
      for (const cell of inside) cell.output = outputOf(cell);
      opener.output = closer.output = "";
    } else if (/^[*_~]/.test(opener.source)) {
      const leading = moveSpaceOut(opener, inside, /^\s*/);
      const trailing = moveSpaceOut(closer, inside.toReversed(), /\s*$/);
      if (leading) opener.output = leading + opener.source;
      if (trailing) closer.output = closer.source + trailing;
    }
  }
}

/** What stands before the character that makes a line a list, a heading or a rule. */
const BEFORE_BLOCK_MARK = /^ *(?:\d{1,9}(?=[.)]\s)|(?=[-+]\s|#{1,6}\s|-{3}))/;

function keepLinesProse(cells: Cell[]): void {
  for (const [start, cell] of cells.entries()) {
    if (cell.output === undefined || (start > 0 && cells[start - 1]!.source !== "\n")) continue;
    const line = cells.slice(start);
    let offset = BEFORE_BLOCK_MARK.exec(joined(line))?.[0].length;
    if (offset === undefined || BEFORE_BLOCK_MARK.test(line.map(({ source }) => source).join(""))) continue;
    for (const each of line) {
      const output = (each.output = outputOf(each));
      if (offset < output.length) {
        each.output = `${output.slice(0, offset)}\\${output.slice(offset)}`;
        break;
      }
      offset -= output.length;
    }
  }
}

/** The changes to a note's Markdown that put plain words in place of spans of its `noteText`. */
export function noteEdits(markdown: string, spans: Span[], words: string): WordEdit[] {
  if (spans.length === 0) return [];
  const cells = cellsOf(markdown);
  write(cells, spans, words);
  mendPairs(cells);
  keepLinesProse(cells);

  const edits: WordEdit[] = [];
  let offset = 0;
  for (const { source, output } of cells) {
    const [from, to] = [offset, (offset += source.length)];
    if (output === undefined) continue;
    const last = edits.at(-1)?.to === from ? edits.pop() : undefined;
    edits.push({ from: last?.from ?? from, to, text: (last?.text ?? "") + output });
  }
  return edits;
}

export const rewriteNote = (markdown: string, spans: Span[], words: string): string =>
  applyEdits(markdown, noteEdits(markdown, spans, words));
