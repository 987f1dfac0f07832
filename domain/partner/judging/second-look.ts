import type { LabelledPage } from "./labelled-page.ts";
import { asMaterial } from "./labels.ts";
import type { Judgement } from "./report.ts";

/** The model missed some support, which may only mean that the search did. */
export const isDoubt = ({ verdict }: Judgement): boolean =>
  verdict === "not_found" || verdict === "partly_supported";

/** The doubted sentences alone. Their passages were no help, and are not paid for twice. */
export const describeDoubts = ({ items }: LabelledPage, judgements: Judgement[]): string =>
  items
    .flatMap(({ label, sentence }) => {
      const doubts = judgements.filter((each) => each.sentence === sentence && isDoubt(each));
      const unfound = doubts.flatMap(({ words, reason }) => words || reason || []).map(asMaterial);
      const lines = [
        `[${label}] ${asMaterial(sentence.text)}`,
        ...unfound.map((each) => `In doubt: ${each}`),
      ];
      return doubts.length > 0 ? lines.join("\n") : [];
    })
    .join("\n\n");

/** A second look can settle the doubts about a sentence, either way. Where it leaves any, the first verdicts stand. */
export function afterSecondLook(first: Judgement[], second: Judgement[]): Judgement[] {
  const doubted = new Set(first.filter(isDoubt).map(({ sentence }) => sentence));
  const bySentence = Map.groupBy(
    second.filter(({ sentence, verdict }) => verdict && doubted.has(sentence)),
    ({ sentence }) => sentence,
  );
  const settled = [...bySentence.values()]
    .filter((parts) => !parts.some(isDoubt) || parts.some(({ verdict }) => verdict === "contradicted"))
    .flat();
  const isSettled = ({ sentence }: Judgement) => settled.some((each) => each.sentence === sentence);
  return [...first.filter((each) => !isDoubt(each) || !isSettled(each)), ...settled];
}
