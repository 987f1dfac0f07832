/** Stand round raised text in a line. No source can forge them, since its control characters are removed. */
export const [RAISED, UNRAISED] = ["\u0001", "\u0002"];
export const RAISED_TEXT = new RegExp(`${RAISED}([^${UNRAISED}]*)${UNRAISED}`, "g");

/** A stretch of a line with no wide gap in it. */
export interface Cell {
  text: string;
  left: number;
  right: number;
  size: number;
}

export interface Line extends Cell {
  /** The file's page, from 1. */
  page: number;
  y: number;
  cells: Cell[];
  /** Its gaps are those of a table or a list of contents, and not of loosely justified prose. */
  isRow: boolean;
  /** It is the first line of a note. */
  opensNote?: boolean;
}

/** How a work's body is set, in points. */
export interface BodyType {
  size: number;
  /** From one baseline to the next. */
  leading: number;
  /** The width of a usual line. */
  measure: number;
}

const SIZE_TOLERANCE = 0.07;
const HEADING_SCALE = 1.15;
const SENTENCE_END = /[.!?:…。！？]["'”’»)\]」』]*$/u;

export const withoutRaised = (text: string): string => text.replace(RAISED_TEXT, "").trim();

export const endsSentence = ({ text }: Cell): boolean => SENTENCE_END.test(withoutRaised(text));

export const startsInLowerCase = ({ text }: Cell): boolean => /^["'“‘(]?\p{Ll}/u.test(text);

export const isSameSize = (a: { size: number }, b: { size: number }): boolean =>
  Math.abs(a.size - b.size) <= SIZE_TOLERANCE * Math.max(a.size, b.size);

export const isSmaller = (a: { size: number }, b: { size: number }): boolean =>
  a.size < b.size && !isSameSize(a, b);

export const isLarge = ({ size }: { size: number }, body: BodyType): boolean =>
  size >= HEADING_SCALE * body.size;

export const overlaps = (a: Pick<Cell, "left" | "right">, b: Pick<Cell, "left" | "right">): boolean =>
  a.left < b.right && b.left < a.right;

/** Whether a line is lower in the same column. A short line may end before an indented one begins. */
export const isBeneath = (above: Line, line: Line): boolean =>
  line.page === above.page &&
  line.y > above.y &&
  line.left < above.right + 3 * line.size &&
  above.left < line.right + 3 * line.size;

/** Cuts a list wherever an item does not go with the one before. */
export function groupsOf<Item>(items: Item[], goesOn: (last: Item, item: Item, group: Item[]) => boolean) {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && goesOn(group.at(-1)!, item, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

export const least = <Item>(items: Item[], valueOf: (item: Item) => number): number =>
  items.reduce((value, item) => Math.min(value, valueOf(item)), Infinity);

export const most = <Item>(items: Item[], valueOf: (item: Item) => number): number =>
  -least(items, (item) => -valueOf(item));
