import {
  endsSentence,
  groupsOf,
  isBeneath,
  isSameSize,
  isSmaller,
  overlaps,
  RAISED,
  startsInLowerCase,
  UNRAISED,
  withoutRaised,
  type BodyType,
  type Line,
} from "./line.ts";
import { isCaption, isLong } from "./paragraphs.ts";
import { possibleMarks, raisedLabel } from "./raised-text.ts";

/** In multiples of their size, the lines of notes are no further apart than this. */
const NOTE_LEADING = 1.8;
const MAX_NOTES_A_PAGE = 60;
const PLAIN_LABEL = /^(\d{1,3}(?!\d)|[*∗†‡§¶]{1,3})(?:[.)]? (?!\p{Ll})|(?=[\p{Lu}“‘"]))/u;

export const plainLabel = ({ text }: Line): string | undefined =>
  PLAIN_LABEL.exec(text)?.[1]?.replaceAll("∗", "*");

/** A scan, and some fonts, give no sign that a mark is raised. It is found if only one place could be it. */
function raiseMark(label: string, lines: Line[]): boolean {
  const after = String.raw`\p{Ll}{3}|[\p{L})][.,;:!?]["”’)]?|["”’]|\d{3}[.,](?=\d+(?:$| \p{Lu}))|\b(?:1[5-9]|20)\d\d`;
  const mark = new RegExp(
    String.raw`(?<=${after})${label.replaceAll("*", "[*∗]")}(?=$| |[.,;:](?!\d))`,
    "gu",
  );
  const [line, ...others] = lines.flatMap((each) => Array.from(each.text.matchAll(mark), () => each));
  if (!line || others.length > 0) return false;
  line.text = line.text.replace(mark, RAISED + label + UNRAISED);
  return true;
}

/** Takes from `marks` those whose notes it finds. `lastNote` is the last line of the notes before, which may go on here. */
function partPage(lines: Line[], type: BodyType, marks: Set<string>, lastNote: Line | undefined) {
  const { small = [], other = [] } = Object.groupBy(lines, (line) =>
    isSmaller(line, type) ? "small" : "other",
  );
  const labels = new Set(small.flatMap((line) => raisedLabel(line) ?? plainLabel(line) ?? []));
  for (const label of [...labels].slice(0, MAX_NOTES_A_PAGE))
    if (!marks.has(label) && /^[\d*†‡§¶]+$/.test(label) && raiseMark(label, other)) marks.add(label);

  const isAtFoot = (block: Line[]) =>
    !other.some((line) => line.y > block.at(-1)!.y && overlaps(line, block[0]!) && isLong(line, type));

  function opensNote(line: Line, block: Line[], isAmongNotes: boolean): boolean {
    const [isSmall, label] = [isSmaller(line, type), raisedLabel(line)];
    if (label) {
      const words = withoutRaised(line.text);
      if (!(isSmall || isAmongNotes || line === block[0]) || !/[\p{L}\d]{2}/u.test(words)) return false;
      // An author's address, or the note to a title, may have no mark that is recognised.
      return marks.delete(label) || (isSmall && !/\p{L}/u.test(label) && /^\p{Lu}\p{Ll}{2}/u.test(words));
    }
    const plain = plainLabel(line);
    if (!plain || !isSmall || !marks.has(plain) || !(isAmongNotes || isAtFoot(block))) return false;
    line.text = line.text.replace(PLAIN_LABEL, RAISED + plain + UNRAISED);
    return marks.delete(plain);
  }

  function goesOn(block: Line[], note: Line): boolean {
    const first = block[0]!;
    if (!isSmaller(first, type) || !isSameSize(first, note) || isCaption(first)) return false;
    if (isBeneath(note, first)) return first.y - note.y < 3 * first.size;
    const isCutOff = first.page - note.page <= 1 && !endsSentence(note) && isLong(note, type);
    return isCutOff && (isAtFoot(block) || startsInLowerCase(first));
  }

  const parted = { body: [] as Line[], notes: [] as Line[] };
  const blocks = groupsOf(
    lines,
    (above, line) =>
      isBeneath(above, line) && isSameSize(above, line) && line.y - above.y <= NOTE_LEADING * line.size,
  );
  for (const block of blocks) {
    const note = parted.notes.at(-1) ?? lastNote;
    let isNotes = note !== undefined && goesOn(block, note);
    for (const line of block) if (opensNote(line, block, isNotes)) isNotes = line.opensNote = true;
    for (const line of block) parted[isNotes ? "notes" : "body"].push(line);
  }
  return parted;
}

/** Parts each page's notes from its body. */
export function partNotes(pages: Line[][], type: BodyType): { body: Line[]; notes: Line[] }[] {
  let lastNote: Line | undefined;
  let waiting: string[] = [];
  return pages.map((lines) => {
    const own = possibleMarks(lines);
    // A note that does not fit is printed on the page after its mark.
    const marks = own.union(new Set(waiting));
    const page = partPage(lines, type, marks, lastNote);
    [lastNote, waiting] = [page.notes.at(-1), [...marks].filter((label) => own.has(label))];
    return page;
  });
}
