import type { Span } from "../../manuscript/text/fold.ts";
import type { Credit } from "./credit.ts";
import type { Fix } from "./finding.ts";
import type { Observation } from "./observation.ts";
import type { Work } from "./works.ts";

/** A document is a story if it has so many lines of dialogue, and so many to each quotation of a source. */
const STORY = { lines: 3, linesToAQuotation: 2 };

type WorkOf = (credit: Credit) => Work | undefined;

/** How a document uses quotation marks, which settles what "said Darwin" means in it. */
export interface Usage {
  isStory: boolean;
  quotedSourceIds: Set<string | undefined>;
}

export const isLineOfDialogue = ({ kind, credit }: Observation, workOf: WorkOf): boolean =>
  kind === "quotation-skipped" && credit !== undefined && !workOf(credit);

export function usageOf(observations: Observation[], workOf: WorkOf): Usage {
  const quoted = observations.filter(
    ({ kind }) => kind === "quotation-verified" || kind === "quotation-differs",
  );
  const written = observations.filter(
    ({ credit }) => credit?.manner === "written" || credit?.citations.length,
  );
  const lines = observations.filter((each) => isLineOfDialogue(each, workOf));
  return {
    isStory:
      lines.length >= Math.max(STORY.lines, STORY.linesToAQuotation * (quoted.length + written.length)),
    quotedSourceIds: new Set(quoted.map(({ evidence }) => evidence?.sourceId)),
  };
}

/** A character may share an author's name, so the more a quotation reads as speech, the more it takes. */
export function attributedWork(
  credit: Credit,
  { isStory, quotedSourceIds }: Usage,
  workOf: WorkOf,
): Work | undefined {
  const work = workOf(credit);
  if (!work || credit.manner === "written" || workOf({ ...credit, speaker: undefined, within: [] }))
    return work;
  return !isStory && (credit.manner === "reported" || quotedSourceIds.has(work.sourceId)) ? work : undefined;
}

export function notFoundNote({ from, to }: Span, { evidence, words }: Observation, work: Work): Fix {
  const below = words
    ? " The rest of the quotation is below."
    : evidence
      ? " The nearest passage is below."
      : "";
  return {
    kind: "note",
    from,
    to,
    title: words ? "Part of this quotation was not found" : "This quotation was not found",
    body:
      `These words are not in “${work.titles[0]}” or in any other source. ` +
      `Check the wording, or add the work that they come from.${below}`,
    replacement: "",
    evidence: evidence ? [evidence] : [],
  };
}
