import type { Span } from "../../manuscript/text/fold.ts";
import { wordsOf } from "../terms.ts";
import { listedOpposites, prefixedOpposites } from "./opposites.ts";

/** Each with what is left when the denial is taken out. */
const DENIALS: [RegExp, string][] = [
  [/\b(?:cannot|can[’']t)\b/g, "can"],
  [/\bwon[’']t\b/g, "will"],
  [/(?<=\b(?:is|are|was|were|has|have|had|do|does|did|could|would|should))n[’']t\b/g, ""],
  [/ (?:not|never|no longer)\b(?! (?:only|just|merely|least|until|less|more|fewer)\b)/g, ""],
  [/\b[Nn]o(?= (?!longer|less|more|fewer|doubt|one\b)\p{Ll})/gu, "some"],
];

/** Each costs a run of the model. */
const MAX_RIVALS = 3;

/** A small change that would turn a clause's sense round. */
interface Change extends Span {
  replacement: string;
}

const changed = (text: string, { from, to, replacement }: Change): string =>
  text.slice(0, from) + replacement + text.slice(to);

const denialsIn = (text: string): Change[] =>
  DENIALS.flatMap(([pattern, replacement]) =>
    Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
      from: index,
      to: index + found.length,
      replacement,
    })),
  );

/** The words that have an opposite, unless the source has the word and not the opposite. */
function oppositesIn(clause: string, premise: string): (Change & { isInSource: boolean })[] {
  const theirs = new Set(wordsOf(premise).map(({ plain }) => plain));
  return wordsOf(clause).flatMap(({ from, to, plain }) => {
    const isCapital = clause.slice(from, to) !== plain;
    const listed = listedOpposites(plain);
    const found = [...listed, ...prefixedOpposites(plain)].find((word) => theirs.has(word));
    const opposite = found ?? (theirs.has(plain) ? undefined : listed[0]);
    if ((isCapital && from > 0) || !opposite) return [];
    const replacement = isCapital ? opposite[0]!.toUpperCase() + opposite.slice(1) : opposite;
    return { from, to, replacement, isInSource: found !== undefined };
  });
}

/** Another reading of a clause or of its source, which would fit better if the writer had turned the sense round. */
export interface Rival {
  kind: "denial" | "source's word" | "opposite" | "source's denial";
  /** To the clause, unless the denial is the source's. */
  change: Change;
  premise: string;
  claim: string;
}

/** `closest` is the sentence of the premise that is most like the clause. */
export function rivalsOf(clause: string, premise: string, closest: string): Rival[] {
  const own = (kind: Rival["kind"], change: Change) => ({
    kind,
    change,
    premise,
    claim: changed(clause, change),
  });
  const denials = denialsIn(clause);
  const opposites = oppositesIn(clause, premise);
  // Putting a denial into the clause would need grammar. Taking one out of the source does not.
  const sourceDenials = (denials.length > 0 ? [] : denialsIn(closest)).map((change): Rival => {
    const affirmed = premise.replace(closest, () => changed(closest, change));
    return { kind: "source's denial", change, premise: affirmed, claim: clause };
  });
  return [
    ...denials.map((change) => own("denial", change)),
    ...opposites.filter(({ isInSource }) => isInSource).map((change) => own("source's word", change)),
    ...sourceDenials.slice(0, 1),
    ...opposites.filter(({ isInSource }) => !isInSource).map((change) => own("opposite", change)),
  ].slice(0, MAX_RIVALS);
}
