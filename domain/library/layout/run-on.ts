import {
  endsSentence,
  isBeneath,
  isLarge,
  isSameSize,
  isSmaller,
  overlaps,
  startsInLowerCase,
  type BodyType,
  type Line,
} from "./line.ts";
import { endsFull, followsOn, isCaption, isLong, opensItem } from "./paragraphs.ts";

/** How far a paragraph is followed past pages of figures and tables. */
const REACH = { pages: 4, pieces: 300 };
const MAX_UNLABELLED_CAPTION_LINES = 5;
/** A running head that is printed only once, and perhaps a line at the foot. */
const MAX_STRAY_PIECES = 3;
const LIST_LABEL = /^\(?(?:\d{1,2}|[a-z]|[ivx]+)\) /;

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

/** Words, and not mathematics or code. */
function isWording({ text }: Line): boolean {
  const inWords = text.match(/\p{L}{2,}|\b[aI]\b|[.,;’”—]/gu)?.join("").length ?? 0;
  return inWords >= 0.7 * text.replaceAll(" ", "").length;
}

/** Whether `next` is the rest of a paragraph that the end of a column or a page has cut off. */
function resumes(piece: Piece, next: Piece, type: BodyType): boolean {
  const [last, first] = [piece.at(-1)!, next[0]!];
  const [isOpen, isLower] = [!endsSentence(last), startsInLowerCase(first)];
  if (opensItem(first) || (isIndented(next) && !(isOpen && isLower))) return false;
  const isFull = endsFull(piece, first, type);
  if (isBeneath(last, first)) return isOpen && isLower && isFull;
  return isFull ? isOpen || (isWording(last) && isLong(first, type)) : isOpen && isLower;
}

/** The same with something in between. That is then moved, so there must be little doubt. */
function resumesPast(between: Piece[], piece: Piece, next: Piece, type: BodyType): boolean {
  const [last, first, after] = [piece.at(-1)!, next[0]!, between[0]![0]!];
  if (!isWording(last) || !isWording(first) || opensItem(first) || LIST_LABEL.test(first.text)) return false;
  const isClose = (line: Line) => line.page === last.page && Math.abs(line.y - last.y) < 2.2 * type.leading;
  if (followsOn(last, first, type)) {
    // A note in the margin, or a figure that the text flows round.
    const column = { left: Math.min(last.left, first.left), right: Math.max(last.right, first.right) };
    return between.every(([line]) => !isClose(line!) || !overlaps(line!, column));
  }
  const isMidSentence = !endsSentence(last) && startsInLowerCase(first);
  const isFull = endsFull(piece, first, type) || (isMidSentence && endsFull(piece.slice(-2), first, type));
  if (!isFull || (isIndented(next) && !isMidSentence)) return false;
  // A formula or an example that is displayed under the words is part of what they say.
  const isFootnote = isSmaller(after, last) && isLong(after, type) && isWording(after);
  if (isClose(after) && overlaps(after, last) && !isCaption(after) && !(isMidSentence && isFootnote))
    return false;
  const hasCaption = between.some(([line]) => isCaption(line!));
  if (isBeneath(last, first) && (!hasCaption || endsSentence(last))) return false;
  if (isMidSentence) return true;
  if (between.some(([line]) => isLarge(line!, type) && !isCaption(line!)) || !isLong(first, type))
    return false;
  return hasCaption
    ? piece.length > 1 || !endsSentence(last)
    : !endsSentence(last) && between.length <= MAX_STRAY_PIECES;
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
      isAlike(after) &&
      (next.length === 1 ||
        (endsSentence(next.at(-1)!) && Math.abs(first.left - after![0]!.left) > 0.3 * first.size)) &&
      startsInLowerCase(after![0]!);
    const isSequel = (to: number) =>
      to === index + 1
        ? resumes(piece, next, type)
        : resumesPast(pieces.slice(index + 1, to), piece, pieces[to]!, type);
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
