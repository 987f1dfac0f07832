import { byPage, joinPassages } from "../../domain/evidence/source-passages.ts";
import { Alignment } from "../../domain/library/reader/alignment.ts";
import { pagesOf } from "../../domain/library/reader/source-map.ts";
import { stretchOf } from "../../domain/library/reader/stretch.ts";
import { textItemsOf } from "../support/pdf.ts";

/** Gives a function from a span of a PDF's text to what the reader would mark for it on the real pages. */
export async function markerOf(pdf, passages) {
  const [text, runs] = [joinPassages(passages), pagesOf(passages.flatMap(byPage))];
  const pages = (await textItemsOf(new Uint8Array(pdf))).map(({ items }, index) => {
    const shown = items.map(({ str }) => str).join("");
    const stretches = runs
      .filter(({ page }) => page === index + 1)
      .map((run) => stretchOf(text, passages, run));
    return { shown, alignment: new Alignment(shown, stretches) };
  });
  return (span) =>
    pages.flatMap(({ shown, alignment }) =>
      alignment.shownFor(span).map(({ from, to }) => shown.slice(from, to)),
    );
}
