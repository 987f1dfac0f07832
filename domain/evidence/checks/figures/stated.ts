import { placedIn, textBefore, type Placed, type Statement } from "../statement.ts";

const MAX_FIGURES = 40;
const MIN_TELLING_WORDS = 2;
/** What follows these is a reference, not a fact. */
const POINTER =
  /\b(?:pp?|pages?|ch|chapters?|figures?|figs?|tables?|sections?|notes?|vols?|volumes?|appendix|plates?)\.?\s(?:\d+\s?(?:\p{Pd}|,|and)\s?)?$|§\s?$|\[(?:\d+[,\p{Pd}]\s?)*$/iu;
/** The year of "Darwin (1859)", "(Darwin 1859, 63)" and "(Gray et al., 1860; …)", with any page. */
const CITATION =
  /(?<=\p{Lu}[\p{L}'’]+ |al\. )\(\d{4}[a-z]?(?:[,:][^()]{0,20})?\)|(?<=[(;]\s?(?:see |cf\. )?\p{Lu}[^();\d]{1,60} )\d{4}[a-z]?(?:[,:][^();]{0,20})?(?=[);])/gu;

/** "One" and "first" are more often turns of phrase than counts. */
const isTurnOfPhrase = ({ figure: { kind, value, isSpelledOut, units } }: Placed): boolean =>
  isSpelledOut &&
  (kind === "ordinal"
    ? value <= 2
    : kind === "number" && value === 1 && units.every(({ measure }) => measure === "time"));

/** The figures that a sentence of the draft states as facts. */
export function statedFigures(statement: Statement): Placed[] {
  if (statement.figures.length === 0) return [];
  const citations = [...statement.text.matchAll(CITATION)];
  const isCited = ({ figure }: Placed) =>
    citations.some(({ 0: citation, index }) => index <= figure.from && figure.to <= index + citation.length);
  return placedIn(statement).filter(
    (each) => !POINTER.test(textBefore(each)) && !isCited(each) && !isTurnOfPhrase(each),
  );
}

/** A table that has been run into a sentence says nothing of which figure is which. */
export const isTable = ({ figures }: Statement): boolean => figures.length > MAX_FIGURES;

/** Whether a sentence says enough, and is enough like prose, for its figures to be looked up. */
export const isWorthLookingUp = (statement: Statement, stated: Placed[]): boolean =>
  stated.length > 0 && !isTable(statement) && statement.telling.size >= MIN_TELLING_WORDS;
