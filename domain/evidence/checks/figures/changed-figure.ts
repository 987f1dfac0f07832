import { areSwapped } from "../closeness.ts";
import type { Counterpart, Weigh } from "../counterparts.ts";
import { placedIn, runOf, siblingsOf, type Placed } from "../statement.ts";
import { yearsOf } from "./dates.ts";
import { agree, isBounded } from "./fair-figure.ts";
import { isAmount } from "./figure.ts";
import { areAlike, figuresIn, offeredFor, type Offered, type SourceFigure } from "./offered.ts";
import { countsOtherThings, isCopied, isDatedElsewhere, isPinned, rivalsOf, type Rival } from "./rivals.ts";
import { isDistinctive, isSlip, slipBetween } from "./slip.ts";
import { isWorkedOut, operandOf } from "./worked-out.ts";

/** The points at which a difference is shown in the provenance view, gets a question, and gets an edit. */
const POINTS = { doubt: 4.3, question: 4.9, editOfSlip: 5.5, edit: 6.5 };
/** By how much a rival must beat a place that has the draft's figure, or the next rival. */
const LEAD = { overSupport: 1.5, overRival: 1, inContext: 0.3, inSourceShare: 0.15 };
/** With fewer points for its place, the same small number in a source may be a coincidence. */
const FOUND_POINTS = 2.5;
const DATELINE_WORDS = 5;
const OTHER_TIME_YEARS = 10;

export type Verdict = { ours: Placed } & (
  | { type: "not-found" }
  | { type: "found"; theirs: SourceFigure }
  | { type: "differs"; theirs: SourceFigure; action: "none" | "question" | "edit" }
);

/** Whether a place that has the draft's figure is good enough, against one that has another. */
function outweighs(ours: Placed, support: Offered, rival: Rival): boolean {
  const lead = rival.place - support.place;
  if (isCopied(ours, rival) && !support.signs.verbatim) return lead < LEAD.overSupport;
  if (!agree(ours, support)) return lead < (support.passage === rival.passage ? LEAD.overRival : 0);
  if (support.ownerId !== rival.ownerId) {
    // Sources may disagree, and the writer may follow any but one that the paragraph is plainly not about.
    if (rival.context - support.context >= LEAD.inContext) return lead < 0;
    const isAsLikely =
      support.place >= FOUND_POINTS && support.sourceShare >= rival.sourceShare - LEAD.inSourceShare;
    return isAsLikely || lead < LEAD.overSupport;
  }
  const { telling, figures } = support.statement;
  const isDateline = telling.size <= DATELINE_WORDS && !figures.some(isAmount);
  const isOwnYear = support.figure.kind === "year" && (isDateline || isDatedElsewhere(rival));
  const points = rival.points - Math.max(0, support.place - FOUND_POINTS);
  return isOwnYear || lead < LEAD.overSupport || points < POINTS.question;
}

function isNoCoincidence(ours: Placed, support: Offered): boolean {
  if (support.place >= FOUND_POINTS) return true;
  if (!agree(ours, support) && !yearsOf(ours.figure)) return false;
  const isMeant = support.sourceShare >= 0.4;
  if (!isDistinctive(ours.figure)) return isMeant && support.place >= 1.5;
  // A long book has most numbers of two digits somewhere.
  return (isMeant || support.share >= 0.12) && (ours.figure.value >= 100 || support.place >= 1);
}

/** The figure of a source that the draft's is a bound on, or was worked out from. */
function basisOf(ours: Placed, likeliest: Offered[], counterparts: Counterpart[]): SourceFigure | undefined {
  const years = siblingsOf(ours).filter(({ figure }) => figure.kind === "year");
  const basis = likeliest.find((theirs) => {
    const index = theirs.passage.indexOf(theirs.statement);
    const near = theirs.passage.slice(Math.max(0, index - 1), index + 2).flatMap(placedIn);
    return (
      theirs.place >= FOUND_POINTS &&
      (isBounded(ours, theirs) || isWorkedOut(ours, theirs, [...near, ...years]))
    );
  });
  const best = likeliest[0] ?? counterparts.reduce((a, b) => (b.weight > a.weight ? b : a));
  if (basis || best.share < 0.3) return basis;
  return operandOf(ours, counterparts.filter(({ passage }) => passage === best.passage).flatMap(figuresIn));
}

function judge(ours: Placed, counterparts: Counterpart[], weigh: Weigh): Verdict {
  const offered = offeredFor(ours, counterparts, weigh);
  const supports = offered.filter(({ isRestated }) => isRestated);
  const [rival, ...others] = rivalsOf(ours, offered, counterparts);
  const isInDoubt =
    rival && rival.points >= POINTS.doubt && !supports.some((each) => outweighs(ours, each, rival));
  const found = supports.find((support) => isNoCoincidence(ours, support));
  if (found && !isInDoubt) return { type: "found", ours, theirs: found };

  const basis =
    isInDoubt && isCopied(ours, rival)
      ? undefined
      : basisOf(
          ours,
          [rival, offered[0]].filter((each) => each !== undefined),
          counterparts,
        );
  if (basis) return { type: "found", ours, theirs: basis };
  if (!isInDoubt || countsOtherThings(ours, rival)) return { type: "not-found", ours };

  const next = others.find((other) => !agree(other, rival));
  const isPlain =
    isPinned(ours, rival) &&
    (!found || rival.signs.verbatim) &&
    rival.points >= POINTS[slipBetween(ours.figure, rival.figure) === 1 ? "editOfSlip" : "edit"] &&
    (!next || (rival.points >= next.points + LEAD.overRival && next.place < rival.place + LEAD.overRival));
  // An event is often in another month than the dateline of the source that tells of it.
  const isAgainstDateline =
    ["day", "month", "weekday"].includes(ours.figure.kind) &&
    ours.statement.telling.isDisjointFrom(rival.statement.telling);
  const action = isAgainstDateline || rival.points < POINTS.question ? "none" : isPlain ? "edit" : "question";
  return { type: "differs", ours, theirs: rival, action };
}

/** Two figures that are both in a passage of the source may each be in the other's place. */
function unswapped(verdict: Verdict, all: Verdict[], weigh: Weigh): Verdict {
  const exact = all.filter((each) => each.type === "found").filter(({ ours, theirs }) => agree(ours, theirs));
  if (verdict.type !== "found" || !exact.includes(verdict)) return verdict;
  const { ours, theirs } = verdict;
  const other = exact.find(
    (each) =>
      each.theirs.passage === theirs.passage &&
      each.ours.figure.kind === ours.figure.kind &&
      areAlike(ours.figure, each.theirs.figure) &&
      !agree(ours, each.ours) &&
      areSwapped([runOf(ours), runOf(each.ours)], [runOf(theirs), runOf(each.theirs)], weigh),
  );
  return other ? { type: "differs", ours, theirs: other.theirs, action: "question" } : verdict;
}

/** With several figures out, the sentence may tell of another event, and with a far year it very likely does. */
function withDoubts(verdict: Verdict, all: Verdict[]): Verdict {
  const unexplained = all
    .filter((each) => each.type === "differs")
    .filter(({ ours, theirs }) => !isSlip(ours.figure, theirs.figure));
  if (verdict.type !== "differs" || unexplained.length < 2 || verdict.action === "none") return verdict;
  const isOtherTime = unexplained.some(
    ({ ours: { figure }, theirs }) =>
      figure.kind === "year" && Math.abs(figure.value - theirs.figure.value) > OTHER_TIME_YEARS,
  );
  return { ...verdict, action: isOtherTime ? "none" : "question" };
}

/** What the sources make of each of these figures of one sentence. */
export function judgeFigures(figures: Placed[], counterparts: Counterpart[], weigh: Weigh): Verdict[] {
  if (counterparts.length === 0) return figures.map((ours) => ({ type: "not-found", ours }));
  const verdicts = figures.map((ours) => judge(ours, counterparts, weigh));
  return verdicts.map((verdict) => unswapped(withDoubts(verdict, verdicts), verdicts, weigh));
}
