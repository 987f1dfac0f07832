import { describePlace, type Evidence } from "../../domain/evidence/evidence.ts";
import { printedPage } from "../../domain/library/source/page-numbering.ts";
import { titleOf, type Source } from "../../domain/library/source/source.ts";

/** What the commands print of a place, beside the file's name and the file's page. */
export function namesOf(evidence: Evidence, sources: Source[]) {
  const source = sources.find(({ id }) => id === evidence.sourceId);
  return {
    title: source && titleOf(source),
    printedPage: source && evidence.page !== undefined ? printedPage(source, evidence.page) : undefined,
    place: describePlace(evidence, source),
  };
}
