import {
  endsSentence,
  isBeneath,
  isLarge,
  isSameSize,
  isSmaller,
  startsInLowerCase,
  type BodyType,
  type Line,
} from "./line.ts";
import { followsOn, isCaption, isLong, leavesRoom, marginOf, opensItem } from "./paragraphs.ts";

/** How far a paragraph is followed past pages of figures and tables. */
const REACH = { pages: 4, pieces: 300 };
const MAX_UNLABELLED_CAPTION_LINES = 5;

type Piece = Line[];

/** Running text, and not a heading, a table or the labels of a figure. */
function isProse(piece: Piece, type: BodyType): boolean {
  const [first, second] = piece as [Line, Line?];
  if (isCaption(first) || 2 * piece.filter(({ isRow }) => isRow).length > piece.length) return false;
  if (piece.some((line) => isLong(line, type))) return true;
  // A column may be narrower than most.
  if (second && piece.length > 2 && first.text.length > 20 && second.text.length > 20) return true;
  return /\p{L}[^]*[.!?:;,—。]\P{L}{0,8}$/u.test(piece.at(-1)!.text.slice(-40));
}

const isIndented = ([first, second]: Piece): boolean =>
  second !== undefined && first!.left - second.left > 0.6 * first!.size;

/** Whether `next` is the rest of a paragraph that was cut off by the end of a column, or by what lies between. */
function resumes(piece: Piece, between: Piece[], next: Piece, type: BodyType): boolean {
  const [last, first] = [piece.at(-1)!, next[0]!];
  if (followsOn(last, first, type)) return true;
  const [isOpen, isLower] = [!endsSentence(last), startsInLowerCase(first)];
  if (opensItem(first) || (isIndented(next) && !(isOpen && isLower))) return false;
  const isFull = (piece.length > 1 || isLong(last, type)) && !leavesRoom(last, first, marginOf(piece));
  const hasCaption = between.some(([line]) => isCaption(line!));
  if (isBeneath(last, first))
    return isOpen && (between.length > 0 ? hasCaption && (isFull || isLower) : isFull && isLower);
  if (between.length === 0) return isOpen ? isFull || isLower : isFull && !isLarge(last, type);
  if (!isFull || (!(isOpen && isLower) && between.some(([line]) => isLarge(line!, type)))) return false;
  if (hasCaption) return true;
  // A formula or an example that is displayed under the words is part of what they say.
  const below = between[0]![0]!;
  const isDisplay = isBeneath(last, below) && below.y - last.y < 2.2 * type.leading;
  return isOpen && (!isDisplay || (isLower && isSmaller(below, last) && isLong(below, type)));
}

/** The index of the piece in which a paragraph goes on. */
function sequelOf(pieces: Piece[], index: number, type: BodyType): number | undefined {
  const piece = pieces[index]!;
  const last = piece.at(-1)!;
  if (isCaption(piece[0]!) || last.isRow || isLarge(last, type)) return undefined;
  const isAlike = (other: Piece | undefined) => other && isSameSize(other[0]!, last) && isProse(other, type);
  const reach = piece.length > 1 || isLong(last, type) ? REACH.pieces : 1;
  for (let at = index + 1; at <= index + reach && pieces[at]; at++) {
    const next = pieces[at]!;
    const first = next[0]!;
    if (first.page > last.page + REACH.pages) break;
    const isPlain = at === index + 1 && isSameSize(first, last) && startsInLowerCase(first) && !first.isRow;
    if (!isAlike(next) && !followsOn(last, first, type) && !(isPlain && /\p{L}-$/u.test(last.text))) {
      if (isSameSize(first, type) && isProse(next, type)) break;
      continue;
    }
    // A sentence does not go on with a capital if the piece after that one begins in the middle of a sentence.
    const after = pieces[at + 1];
    const isInTheWay =
      !endsSentence(last) &&
      !startsInLowerCase(first) &&
      next.length <= MAX_UNLABELLED_CAPTION_LINES &&
      (endsSentence(next.at(-1)!) || next.length === 1) &&
      isAlike(after) &&
      startsInLowerCase(after![0]!);
    const isSequel = (to: number) => resumes(piece, pieces.slice(index + 1, to), pieces[to]!, type);
    return (isInTheWay ? [at + 1, at] : [at]).find(isSequel);
  }
  return undefined;
}

/** Joins paragraphs across columns and pages. What stood in the middle of one is set aside. */
export function runOn(pieces: Piece[], type: BodyType): { paragraphs: Piece[]; asides: Piece[] } {
  const paragraphs: Piece[] = [];
  const asides: Piece[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const parts = [pieces[index]!];
    for (let next; (next = sequelOf(pieces, index, type)) !== undefined; index = next) {
      asides.push(...pieces.slice(index + 1, next));
      parts.push(pieces[next]!);
    }
    paragraphs.push(parts.flat());
  }
  return { paragraphs, asides };
}
