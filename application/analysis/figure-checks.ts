import { judgeFigures, type Verdict } from "../../domain/evidence/checks/figures/changed-figure.ts";
import { figureCard } from "../../domain/evidence/checks/figures/figure-card.ts";
import { transpositionsOf } from "../../domain/evidence/checks/figures/slip.ts";
import { isWorthLookingUp, statedFigures } from "../../domain/evidence/checks/figures/stated.ts";
import { isWhole, operandOf } from "../../domain/evidence/checks/figures/worked-out.ts";
import type { Checked, Fix } from "../../domain/evidence/checks/finding.ts";
import { namedIn, type Named } from "../../domain/evidence/checks/named.ts";
import type { Observation } from "../../domain/evidence/checks/observation.ts";
import type { Prose } from "../../domain/evidence/checks/prose.ts";
import { statementsOf, type Placed, type Statement } from "../../domain/evidence/checks/statement.ts";
import { nameCard, namesToSeek, suspectsAmong, wrongNames } from "../../domain/evidence/checks/wrong-name.ts";
import type { Evidence } from "../../domain/evidence/evidence.ts";
import type { Lookup } from "./lookup.ts";
import { SentenceSources } from "./sentence-sources.ts";

/** A wrong name shows only beside a passage that has much of its sentence, so a smaller search will do. */
const SEARCHES = { figures: { coverage: 0.15, candidates: 8 }, names: { coverage: 0.3, candidates: 4 } };

function verdictsOn(figures: Placed[], sources: SentenceSources): Verdict[] {
  const judge = () => judgeFigures(figures, sources.counterparts, sources.weigh);
  // "46 of 120" may be the source's "64 of 210" with not one word in common.
  if (!sources.best && figures.length > 1 && figures.some(isWhole))
    sources.searchFor(figures.flatMap(({ figure }) => [figure.value, ...transpositionsOf(figure)]).join(" "));
  const verdicts = judge();
  const missing = verdicts
    .filter(({ type }) => type !== "found")
    .map(({ ours: { statement, figure } }) => statement.text.slice(figure.from, figure.end));
  return sources.lookAgain(missing) ? judge() : verdicts;
}

/** A figure of the draft that a source has. */
type Matched = Placed & { evidence: Evidence };

function figureFindings(verdicts: Verdict[], sources: SentenceSources, earlier: Matched[]): Checked {
  const fixes: Fix[] = [];
  const observations = verdicts.map((verdict): Observation => {
    const { statement, figure } = verdict.ours;
    const span = { from: statement.offset + figure.from, to: statement.offset + figure.end };
    // "Only 62 survived" follows from the sentence before it, and may have no word of the source's.
    const operand = verdict.type !== "found" && operandOf(verdict.ours, earlier);
    if (operand) return { kind: "figure-found", ...span, evidence: operand.evidence };
    if (verdict.type === "not-found") return { kind: "figure-not-found", ...span };
    const evidence = sources.evidenceOf(verdict.theirs);
    if (verdict.type === "differs" && verdict.action !== "none")
      fixes.push({
        ...figureCard(verdict.ours, verdict.theirs, verdict.action === "edit"),
        evidence: sources.evidenceFor(verdict.theirs),
      });
    return { kind: `figure-${verdict.type}`, ...span, evidence };
  });
  // Both ends of a range get the same question.
  const isRepeat = (fix: Fix, last: Fix | undefined) => fix.kind === "note" && fix.title === last?.title;
  return { fixes: fixes.filter((fix, at) => !isRepeat(fix, fixes[at - 1])), observations };
}

function nameFixes(names: Named[], statement: Statement, sources: SentenceSources): Fix[] {
  if (!sources.best) return [];
  sources.lookAgain(namesToSeek(names, sources.best, sources.counterparts, sources.weigh));
  return wrongNames(names, namedIn(statement), sources.counterparts, sources.weigh).map((wrong) => ({
    ...nameCard(wrong),
    evidence: [sources.evidenceOf(wrong.theirs.counterpart)],
  }));
}

/**
 * Holds the figures, dates and names of each sentence against the passage that it rests on, however it is worded.
 * `seen` is what the other checks saw in the same prose. The figures in a footnote are mostly years and pages of other
 * works, so they are left alone.
 */
export function checkFigures({ text }: Prose, lookup: Lookup, seen: Observation[]): Checked {
  const checked: Checked = { fixes: [], observations: [] };
  const sourceIds = new Set(seen.flatMap(({ evidence }) => evidence?.sourceId ?? []));
  let matched: Matched[] = [];
  statementsOf(text).forEach((statement, index, statements) => {
    const figures = statedFigures(statement);
    const hasFigures = isWorthLookingUp(statement, figures);
    const names = namedIn(statement);
    const known = suspectsAmong(names).filter(({ terms }) => lookup.holds(terms.at(-1)!));

    const [earlier, previous, next] = [-2, -1, 1].map((step) => statements[index + step]);
    const neighbours = [previous, next, earlier].filter((each) => each !== undefined);
    const sources = new SentenceSources(statement, { neighbours, sourceIds }, lookup);
    if (hasFigures || known.length > 0) sources.search(SEARCHES[hasFigures ? "figures" : "names"]);
    if (hasFigures && previous) sources.searchAfter(previous);

    const verdicts = hasFigures ? verdictsOn(figures, sources) : judgeFigures(figures, [], sources.weigh);
    const { fixes, observations } = figureFindings(verdicts, sources, matched);
    checked.fixes.push(...fixes, ...nameFixes(known, statement, sources));
    checked.observations.push(...observations);
    matched = verdicts.flatMap(({ ours, type }, at) =>
      type === "found" ? { ...ours, evidence: observations[at]!.evidence! } : [],
    );
    for (const verdict of verdicts) if (verdict.type === "found") sourceIds.add(verdict.theirs.ownerId);
  });
  return checked;
}
