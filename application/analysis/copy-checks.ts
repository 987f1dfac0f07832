import { borrowingsIn } from "../../domain/evidence/checks/copying.ts";
import type { Echo } from "../../domain/evidence/checks/fingerprints.ts";
import type { Observation } from "../../domain/evidence/checks/observation.ts";
import { QUOTED_WORDS, type Quotation } from "../../domain/evidence/checks/quoted-runs.ts";
import { isReference } from "../../domain/evidence/checks/titles.ts";
import { joinPassages } from "../../domain/evidence/source-passages.ts";
import { countWords } from "../../domain/manuscript/text/words.ts";
import type { Lookup } from "./lookup.ts";

/** What the text between quotations copies or closely follows. A copied sentence may have a short phrase in marks. */
export function checkCopying(text: string, quotations: Quotation[], lookup: Lookup): Observation[] {
  if (isReference(text)) return [];
  const search = {
    echoesOf: (fingerprints: number[]) => lookup.echoesOf(fingerprints),
    textOf: (echo: Echo) => joinPassages(lookup.stretchOf(echo)),
  };
  const long = quotations.filter(({ from, to }) => countWords(text.slice(from, to)) >= QUOTED_WORDS.min);
  return [...long, undefined].flatMap((next, index) => {
    const [start, end] = [long[index - 1]?.to ?? 0, next?.from ?? text.length];
    const phrases = quotations
      .filter(({ from, to }) => start < from && to <= end)
      .map(({ from, to }) => ({ from: from - start, to: to - start }));
    return borrowingsIn(text.slice(start, end), phrases, search)
      .toSorted((a, b) => a.from - b.from)
      .map(({ echo, source, from, to, ...borrowing }) => ({
        ...borrowing,
        from: start + from,
        to: start + to,
        evidence: lookup.evidence(lookup.stretchOf(echo), source),
      }));
  });
}
