import {
  endsSentence,
  groupsOf,
  isBeneath,
  isLarge,
  most,
  startsInLowerCase,
  type BodyType,
  type Line,
} from "./line.ts";

const CAPTION =
  /^(?:(?:fig(?:ure|ura)?|tab(?:le|elle|leau|la)?|plate|map|chart|graph|box|exhibit|listing|scheme|algorithm|illustration|photo|abb(?:ildung)?|図|表)\.? ?(?:[A-Z]?\d+(?:[.-]\d+)*[a-z]?|[IVX]+)|sources?(?=:)|notes?(?=:))(?![.-]\d)/i;
const BULLET = /^[•▪◦‣●■]/;

/** "Figure 2 shows" is prose. */
export function isCaption({ text }: Line): boolean {
  const label = /^\p{Ll}/u.test(text) ? undefined : CAPTION.exec(text)?.[0];
  return label !== undefined && /^(?:$| ?[.:|—–-]| \p{Lu})/u.test(text.slice(label.length));
}

/** About as wide as a line of running text. */
export const isLong = ({ left, right, isRow }: Line, { measure }: BodyType): boolean =>
  !isRow && right - left >= 0.65 * measure;

/** Whether the next line's first word would have fitted before the margin, so that the line was ended on purpose. */
function leavesRoom(line: Line, next: Line, margin: number): boolean {
  const word = /^[^\s—]*/.exec(next.text)![0].length + 2;
  return margin - line.right > (1.2 * word * (line.right - line.left)) / line.text.length;
}

export const opensItem = (line: Line): boolean => BULLET.test(line.text) || line.opensNote === true;

/** Whether a line is the next of the same paragraph, in the same column. */
export function followsOn(above: Line, line: Line, type: BodyType): boolean {
  if (!isBeneath(above, line) || Math.abs(above.size - line.size) > 0.12 * line.size) return false;
  if (line.y - above.y > 1.2 * type.leading * Math.max(1, line.size / type.size) || opensItem(line))
    return false;
  if (isCaption(line) && (endsSentence(above) || line.left - above.left > 0.3 * line.size)) return false;
  if (startsInLowerCase(line) && !endsSentence(above)) return !(above.isRow && line.isRow);
  if (line.isRow && above.isRow) return false;
  if (isLarge(line, type) || !endsSentence(above)) return true;
  const isIndented =
    line.left - above.left > 0.6 * line.size && above.cells.length === 1 && !opensItem(above);
  return !isIndented && !leavesRoom(above, line, line.right);
}

/** A caption, or a heading in the type of the body, is known by the longer line that comes straight after it. */
function isLabel(piece: Line[], next: Line, type: BodyType): boolean {
  const { left, right } = piece.at(-1)!;
  if (isLarge(next, type) || startsInLowerCase(next) || (piece.length > 1 && !isCaption(piece[0]!)))
    return false;
  return right - left < 0.6 * (next.right - next.left);
}

/** Paragraphs, or as much of each as stands together in one column. */
export const piecesOf = (lines: Line[], type: BodyType): Line[][] =>
  groupsOf(lines, (above, line, piece) => followsOn(above, line, type) && !isLabel(piece, line, type));

/** Whether a piece's last line ends only because its column does. */
export function endsFull(piece: Line[], next: Line, type: BodyType): boolean {
  const last = piece.at(-1)!;
  const others = piece.slice(-4, -1).filter(({ text }) => text.length > 15);
  const margin = others[0] ? most(others, ({ right }) => right) : last.left + type.measure - 2 * last.size;
  return !last.isRow && !leavesRoom(last, next, margin);
}
