import { asTitle, headingAsTitle } from "../source/title.ts";
import {
  endsSentence,
  isLarge,
  isSameSize,
  most,
  startsInLowerCase,
  withoutRaised,
  type BodyType,
  type Line,
} from "./line.ts";

/** A heading below a paragraph of this length, or below the end of one, is that of a section. */
const MIN_PROSE_LINES = 3;

/** What programs and typesetters leave in a file's properties. */
const JUNK =
  /^(?:unbenannt|unknown|none|no title|no job name|dokument|layout|slide|presentation|powerpoint presentation|print|scan(?:ned document)?|article|paper|main|draft|manuscript|\(anonymous\))[\s\d-]*$|^untitled\b|^(?:microsoft \w+ - |pii\b|doi\b|https?:|arxiv:|[a-z]:\\|\/)|\.(?:pdf|docx?|txt|e?ps|indd|qx[dp]|fm|p65|pptx?|tiff?|jpe?g|md|typ|wpd)\b|^\S*[_\d]\S*$|\d+\.\.\d+|\uFFFD/i;

/** The title in a file's properties, unless that is a file name or the like. */
export function statedTitle(stated: unknown): string | undefined {
  const title = typeof stated === "string" ? asTitle(stated.toWellFormed()) : undefined;
  return title && /\p{L}{2}/u.test(title) && !JUNK.test(title) ? title : undefined;
}

/** What the first page sets in its largest type or, where all is of one size, in capitals at its top. */
export function printedTitle(paragraphs: Line[][], type: BodyType, textOf: (lines: Line[]) => string) {
  const opening = paragraphs.filter(([line]) => line!.page === paragraphs[0]![0]!.page);
  const worded = opening.filter(([line]) => /\p{L}{2}/u.test(withoutRaised(line!.text)));
  const size = most(worded, ([line]) => line!.size);
  const at = isLarge({ size }, type) ? worded.findIndex(([line]) => line!.size === size) : 0;
  const [first, second] = worded.slice(at);
  if (!first || (!isLarge({ size }, type) && /\p{Ll}|^\P{Lu}*$/u.test(textOf(first)))) return undefined;
  const isProseAbove = (lines: Line[]) =>
    (lines.length >= MIN_PROSE_LINES || startsInLowerCase(lines[0]!)) &&
    isSameSize(lines[0]!, type) &&
    lines[0]!.y < first[0]!.y &&
    endsSentence(lines.at(-1)!);
  if (worded.slice(0, at).some(isProseAbove)) return undefined;
  const [last, next] = [first.at(-1)!, second?.[0]];
  const goesOn =
    next && isLarge(next, type) && isSameSize(last, next) && next.y - last.y < 2 * size && next.y > last.y;
  return headingAsTitle(withoutRaised(textOf(goesOn ? [...first, ...second!] : first)));
}
