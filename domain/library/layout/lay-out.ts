import { bodyTypeOf } from "./body-type.ts";
import { edgeRowsOf } from "./edge-rows.ts";
import { lineEndsOf } from "./line-ends.ts";
import { groupsOf, startsInLowerCase, type Line } from "./line.ts";
import { linesOf } from "./lines.ts";
import { partNotes } from "./notes.ts";
import { piecesOf } from "./paragraphs.ts";
import { markdownOf, paragraphOf } from "./printed-markdown.ts";
import { labelsOf, printedNumbersOf } from "./printed-numbers.ts";
import { printedTitle } from "./printed-title.ts";
import { settleRaisedText } from "./raised-text.ts";
import { inReadingOrder } from "./reading-order.ts";
import { runOn } from "./run-on.ts";
import { runningRowsOf, withoutLineNumbers } from "./running-heads.ts";
import type { PageOfRuns } from "./text-run.ts";

/** A library's cover sheet has less than this share of the text of the page after it. */
const COVER_SHARE = 0.3;

export interface PrintedText {
  markdown: string;
  /** What is printed on each page as its number, or would be by the count. */
  labels: (string | undefined)[];
  title: string | undefined;
}

const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

/** Text at an angle goes with the notes, but a watermark or a stamp only once. */
function turnedLines(pages: PageOfRuns[]): Line[][] {
  const seen = new Set<string>();
  return pages.flatMap(({ turned = [] }, index) => {
    const fresh = turned.filter((text) => !seen.has(text));
    for (const text of fresh) seen.add(text);
    const lines = linesOf([{ text: fresh.join(" "), x: 0, y: 0, width: Infinity, size: 1 }], index + 1);
    for (const line of lines) line.text = line.text.replace(/\p{Cc}/gu, "");
    return lines.length > 0 ? [lines] : [];
  });
}

/** Reads printed pages as a person does. `dictionary` has English words, to tell a compound from a broken word. */
export function layOut(pages: PageOfRuns[], dictionary: ReadonlySet<string> = new Set()): PrintedText {
  const drawn = pages.map(({ runs }, index) => linesOf(runs, index + 1));
  const type = bodyTypeOf(drawn.flat());
  const printed = drawn.map((lines) => withoutLineNumbers(lines, type));
  const edges = printed.map((lines, index) => edgeRowsOf(lines, pages[index]!.height, type));
  const numbers = printedNumbersOf(edges);
  const running = runningRowsOf(edges, numbers);
  const leftOut = new Set(running.flat().flatMap(({ lines }) => lines));
  const ordered = printed.map((lines) => inReadingOrder(lines.filter((line) => !leftOut.has(line))));

  // Measured again, since a line that was drawn across two columns is two now.
  const body = bodyTypeOf(ordered.flat());
  const parted = partNotes(ordered, body);
  settleRaisedText(parted);
  const { paragraphs, asides } = runOn(
    piecesOf(
      parted.flatMap((page) => page.body),
      body,
    ),
    body,
  );
  const notes = groupsOf(
    parted.flatMap((page) => page.notes),
    (last, line) => !line.opensNote && line.page - last.page <= 1,
  );
  const apart = [...notes, ...asides, ...turnedLines(pages)].toSorted(([a], [b]) => a!.page - b!.page);

  const lineEnd = lineEndsOf(ordered.flat(), dictionary);
  const joined = (lines: Line[]) => paragraphOf(lines, body, lineEnd);
  const isCover = (index: number) => {
    const [own, next] = [ordered[index]!, ordered[index + 1]!];
    if (next[0] && startsInLowerCase(next[0])) return false;
    return (
      Math.abs(pages[index]!.height - pages[index + 1]!.height) > 20 ||
      lengthOf(own) < COVER_SHARE * lengthOf(next)
    );
  };
  return {
    markdown: markdownOf(paragraphs.map(joined), apart.map(joined), pages.length),
    labels: labelsOf(numbers, isCover),
    title: printedTitle(paragraphs, body, (lines) => joined(lines).parts[0]!.text),
  };
}
