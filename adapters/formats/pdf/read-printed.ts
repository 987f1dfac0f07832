import { highlightsOf, type Annotation } from "../../../domain/evidence/highlights/annotations.ts";
import type { FileHighlight } from "../../../domain/evidence/highlights/highlight.ts";
import { layOut } from "../../../domain/library/layout/lay-out.ts";
import type { PageOfRuns } from "../../../domain/library/layout/text-run.ts";
import {
  withRecognised,
  type RecognisedPage,
  type Scans,
} from "../../../domain/library/scan/scanned-pages.ts";
import { numberingOf } from "../../../domain/library/source/page-numbering.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ENGLISH_WORDS } from "../paste/english-words.ts";

/** What has been recognised on a scanned page, if it has been read yet. */
export type KeptPage = (page: number) => Promise<RecognisedPage | undefined>;

/** A file of printed pages, and what it says of itself. */
export interface Printed {
  pages: PageOfRuns[];
  scans: Scans;
  labels?: string[] | undefined;
  title?: string | undefined;
  annotations?: Annotation[] | undefined;
}

export interface PrintedText {
  markdown: string;
  details: Source["details"];
  highlights: FileHighlight[];
}

/** Typeset and recognised pages are read by the same rules. */
export async function readPrinted(
  { pages, scans, labels, title, annotations = [] }: Printed,
  report: ConversionReport,
  keptPage: KeptPage | undefined,
): Promise<PrintedText> {
  const recognised = new Map<number, RecognisedPage>();
  for (const page of scans.bare) {
    const kept = await keptPage?.(page);
    if (kept) recognised.set(page, kept);
  }
  const filled = withRecognised(pages, scans, recognised, report);
  const printed = layOut(filled.pages, ENGLISH_WORDS);
  const numbering = numberingOf(labels ?? printed.labels);
  const ownTitle = title ?? printed.title;
  const runsOn = (page: number) => {
    if (filled.details.unreadPages?.includes(page)) return undefined;
    return recognised.get(page)?.wasTurned ? [] : filled.pages[page - 1]!.runs;
  };
  return {
    markdown: printed.markdown,
    highlights: highlightsOf(annotations, runsOn, printed.markdown, report),
    details: {
      ...filled.details,
      pageCount: pages.length,
      ...(ownTitle && { title: ownTitle }),
      ...(numbering.length > 0 && { pageNumbering: numbering }),
    },
  };
}
