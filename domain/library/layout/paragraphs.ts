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
  !isRow && right - left >= 0.7 * measure;

/** Whether the next line's first word would have fitted before the margin, so that the line was ended on purpose. */
export function leavesRoom(line: Line, next: Line, margin: number): boolean {
  const word = /^[^\s—]*/.exec(next.text)![0].length + 2;
  return margin - line.right > (1.2 * word * (line.right - line.left)) / line.text.length;
}

export const opensItem = (line: Line): boolean => BULLET.test(line.text) || line.opensNote === true;

/** Whether a line is the next of the same paragraph, in the same column. */
export function followsOn(above: Line, line: Line, type: BodyType): boolean {
  if (!isBeneath(above, line) || Math.abs(above.size - line.size) > 0.12 * line.size) return false;
  if (line.y - above.y > 1.2 * type.leading * Math.max(1, line.size / type.size) || opensItem(line))
    return false;
  if (startsInLowerCase(line) && !endsSentence(above)) return !(above.isRow && line.isRow);
  if (line.isRow && above.isRow) return false;
  if (isLarge(line, type) || !endsSentence(above)) return true;
  const isIndented =
    line.left - above.left > 0.6 * line.size && above.cells.length === 1 && !opensItem(above);
  return !isIndented && !leavesRoom(above, line, line.right);
}

/** Paragraphs, or as much of each as stands together in one column. */
export const piecesOf = (lines: Line[], type: BodyType): Line[][] =>
  groupsOf(lines, (above, line) => followsOn(above, line, type));

export const marginOf = (piece: Line[]): number => most(piece.slice(-6), ({ right }) => right);
