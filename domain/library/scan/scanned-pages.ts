import type { PageOfRuns, TextRun } from "../layout/text-run.ts";
import type { Source } from "../source/source.ts";
import type { ConversionReport } from "../transfer/report.ts";

/** What recognition found on a page. */
export interface RecognisedPage extends PageOfRuns {
  /** It has what looks like writing, and could not be read. */
  hasIllegible: boolean;
  /** It lay on its side or upside down, so its words are not where the file's highlights take them to be. */
  wasTurned?: boolean;
}

/** The file's pages, from 1, that are pictures of text. */
export interface Scans {
  bare: number[];
  /** Those in which another program has hidden the text that it recognised. */
  layered: number[];
}

/** Measured sizes waver by this much from line to line of one type. */
const SIZE_TOLERANCE = 0.12;

/** The layout rules tell headings and notes by size, so the body's has to be exactly one size. */
function withEvenSizes(runs: TextRun[], bodySize: number): TextRun[] {
  return runs.map((run) =>
    Math.abs(run.size / bodySize - 1) <= SIZE_TOLERANCE ? { ...run, size: bodySize } : run,
  );
}

/** A stamp or a caption that is real text is drawn on the page too, and must not be there twice. */
const isOver = (word: TextRun, own: TextRun): boolean =>
  Math.abs(word.y - own.y) < 1.5 * own.size && word.x + word.width > own.x && word.x < own.x + own.width;

/** A file's pages, with the words of those scans that have been `recognised` so far, and what is left to do. */
export function withRecognised(
  pages: PageOfRuns[],
  { bare, layered }: Scans,
  recognised: Map<number, RecognisedPage>,
  report: ConversionReport,
): { pages: PageOfRuns[]; details: Source["details"] } {
  const sizes = [...recognised.values()].flatMap(({ runs }) => runs.map(({ size }) => size));
  const bodySize = sizes.toSorted((a, b) => a - b)[Math.floor(sizes.length / 2)]!;
  const wordless = new Set<number>();
  const filled = pages.map((page, index) => {
    const found = recognised.get(index + 1);
    if (!found) return page;
    const words = found.runs.filter((word) => !page.runs.some((own) => isOver(word, own)));
    if (found.hasIllegible)
      report.note("Writing that is not clear English print could not be recognised", `page ${index + 1}`);
    if (words.length > 0) return { ...found, runs: [...withEvenSizes(words, bodySize), ...page.runs] };
    wordless.add(index + 1);
    if (page.runs.length === 0 && pages.length > 1)
      report.note("No text was found on these pages", `page ${index + 1}`);
    return page;
  });
  if (layered.length > 0)
    report.note("Another program recognised its text from a scan, so it may have misreadings");
  const unreadPages = bare.filter((page) => !recognised.has(page));
  if (unreadPages.length === 0 && filled.every(({ runs }) => runs.length === 0))
    report.note("No text was found in it, so it cannot be searched or quoted");
  const scannedPages = [...bare.filter((page) => !wordless.has(page)), ...layered].toSorted((a, b) => a - b);
  return {
    pages: filled,
    details: {
      ...(scannedPages.length > 0 && { scannedPages }),
      ...(unreadPages.length > 0 && { unreadPages }),
    },
  };
}
