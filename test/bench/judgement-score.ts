import { lettersOf } from "./wice.ts";

/** A card of mild doubts lists their sentences, each in quotation marks at the start of a paragraph. */
function wordsQueriedBy({ title, body, quote }) {
  if (!/^\d+ claims /.test(title)) return [quote];
  return Array.from(body.matchAll(/^“(.+?)” /gm), ([, sentence]) => sentence);
}

/**
 * Gives each case its `verdicts`, and whether the model and the built-in checks put it on a card.
 * Takes what `review --json` and `check --json` print.
 */
export function scored(cases, { claims, suggestions }, checks) {
  const holding = (among, document, words) =>
    among.filter((each) => each.document === document && lettersOf(each.text).includes(lettersOf(words)));
  const judged = cases.map((each) => ({
    ...each,
    verdicts: claims.filter(({ document, sentence }) => holding([each], document, sentence).length > 0),
  }));
  // A card on a word that several cases have counts for one: that whose verdict gave its reason, if any did.
  const caseOf = ({ document, body }, words) => {
    const candidates = holding(judged, document, words);
    const doubted = candidates.filter(isDoubted);
    const gaveReason = ({ verdicts }) => verdicts.some(({ note }) => note && body.includes(note));
    return doubted.find(gaveReason) ?? doubted[0] ?? candidates[0];
  };
  const carded = (cards) =>
    new Set(cards.flatMap((card) => wordsQueriedBy(card).map((words) => caseOf(card, words))));
  const byModel = carded(suggestions.filter(({ author }) => author.kind === "model"));
  const byChecks = carded(checks);
  return judged.map((each) => ({ ...each, hasCard: byModel.has(each), hasBuiltInCard: byChecks.has(each) }));
}

const isDoubted = ({ verdicts }) => verdicts.some(({ verdict }) => verdict !== "supported");

export function scoreRows(cases) {
  const row = (Claims, some) => {
    const share = (test) => {
      const count = some.filter(test).length;
      return `${count} (${Math.round((100 * count) / some.length)}%)`;
    };
    return {
      Claims,
      Cases: some.length,
      "On a card of the model's": share(({ hasCard }) => hasCard),
      "Doubted in the ledger": share(isDoubted),
      "No verdict": share(({ verdicts }) => verdicts.length === 0),
      "On a built-in card": share(({ hasBuiltInCard }) => hasBuiltInCard),
      "On either": share(({ hasCard, hasBuiltInCard }) => hasCard || hasBuiltInCard),
    };
  };
  const faulty = cases.filter(({ isFaulty }) => isFaulty);
  const kinds = Array.from(Map.groupBy(faulty, ({ kind }) => `… ${kind}`));
  return [["Faulty", faulty], ...kinds, ["True", cases.filter(({ isFaulty }) => !isFaulty)]]
    .filter(([, some]) => some.length > 0)
    .map(([name, some]) => row(name, some));
}
