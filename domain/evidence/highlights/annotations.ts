import type { TextRun } from "../../library/layout/text-run.ts";
import { Alignment } from "../../library/reader/alignment.ts";
import { wholeWords } from "../../library/reader/selecting.ts";
import { pagesOf } from "../../library/reader/source-map.ts";
import { selectedRun, stretchOf, wordsAt } from "../../library/reader/stretch.ts";
import type { ConversionReport } from "../../library/transfer/report.ts";
import { lettersOf } from "../letters.ts";
import { byPage, joinPassages, sourcePassages } from "../source-passages.ts";
import { annotationKey, MAX_NOTE_CHARACTERS, type FileHighlight } from "./highlight.ts";
import { MarkedPage, type Box } from "./marked-page.ts";

/** What somebody marked or wrote on a page of a PDF. */
export interface Annotation {
  /** Among those of its page. */
  id: string;
  page: number;
  /** A highlight or underline marks words, a note stands beside them, and any other counts only for its comment. */
  kind: "mark" | "note" | "other";
  boxes: Box[];
  /** What the file has under it. Undefined for a kind that is not laid over words. */
  overlaid: string | undefined;
  comment: string;
}

type Words = Omit<FileHighlight, "key" | "note">;

/** No comment is lost: one that cannot be given its words becomes a note on its page. */
function highlightOf(
  { id, page, kind, overlaid = "", comment }: Annotation,
  words: Words | undefined,
  report: ConversionReport,
): FileHighlight | undefined {
  const tell = (what: string): undefined => {
    report.note(what, `PDF page ${page}${overlaid && `: ${overlaid}`}`);
  };
  // Some programs fill the comment with a copy of the marked words.
  const copies = kind === "mark" && words ? [overlaid, words.quote].map(lettersOf).filter(Boolean) : [];
  const note = copies.includes(lettersOf(comment))
    ? ""
    : comment.slice(0, MAX_NOTE_CHARACTERS).toWellFormed();
  if (comment.length > MAX_NOTE_CHARACTERS) tell("The ends of very long comments are only in the original");
  if (!note && kind === "note") return undefined;
  if (!note && kind === "other") return tell("Drawings and other marks with no comment were not imported");
  if (!note && !words) return tell("Highlights on none of the source’s text were not imported");
  if (!words && kind === "mark") tell("Highlights on none of the source’s text became notes on their pages");
  else report.note("Highlights and notes were imported, and are listed under Evidence");
  return { key: annotationKey(page, id), note, ...(words ?? { quote: "", page }) };
}

/**
 * Each annotation gets the words that the writer would, by selecting the same part of its page in the reader.
 * A scanned page has no runs until it is recognised, and meanwhile gives only its comments.
 */
export function highlightsOf(
  annotations: Annotation[],
  runsOn: (page: number) => TextRun[] | undefined,
  markdown: string,
  report: ConversionReport,
): FileHighlight[] {
  const passages = annotations.length > 0 ? [...sourcePassages(markdown)].flatMap(byPage) : [];
  const text = joinPassages(passages);
  const spansByPage = Map.groupBy(pagesOf(passages), ({ page }) => page);
  return [...Map.groupBy(annotations, ({ page }) => page)].flatMap(([page, onPage]) => {
    const runs = runsOn(page);
    if (!runs) {
      report.note("Highlights on scanned pages come in once those are recognised");
      return onPage.flatMap((each) => highlightOf({ ...each, kind: "note" }, undefined, report) ?? []);
    }
    const marked = new MarkedPage(runs);
    const stretches = (spansByPage.get(page) ?? []).map((span) => stretchOf(text, passages, span));
    const alignment = new Alignment(marked.text, stretches);
    return onPage.flatMap((annotation) => {
      const { boxes, overlaid } = annotation;
      const span = overlaid === undefined ? marked.lineBeside(boxes[0]!) : marked.under(boxes, overlaid);
      const run = span && selectedRun([...alignment.plainFor(span)]);
      return highlightOf(annotation, run && wordsAt(stretches, wholeWords(stretches, run)), report) ?? [];
    });
  });
}
