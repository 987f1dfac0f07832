import { counted } from "../../counted.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { MAX_WORDING_CHARACTERS } from "../../suggestion/suggestion.ts";
import { applyEdits } from "../../suggestion/wording.ts";
import type { Fix } from "./finding.ts";
import type { Observation } from "./observation.ts";

/** So many runs that follow each other in the draft as in the source are one copy, and get one note. */
const RUNS_IN_A_COPY = 5;
/** How far the source may go on between two of them, beyond the length of the first. */
const NEAR_CHARACTERS = 4_000;
const CHARACTERS_TO_A_WORD = 8;
/** A run from elsewhere, or a repeated sentence that was matched to its twin, does not end a copy. */
const COPIES_KEPT_OPEN = 3;

const MARKS = ["“”‘’", "‘’“”", "\"\"''", "''\"\"", "„“‚‘", "«»“”", "»«›‹", "「」『』"];

/** Outer and inner quotation marks, in the style of this opening mark. */
export const marksLike = (opening: string | undefined): string =>
  MARKS.find((marks) => marks[0] === opening) ?? MARKS[0]!;

function follows(earlier: Observation, { evidence }: Observation): boolean {
  const distance = (evidence!.offset ?? 0) - (earlier.evidence!.offset ?? 0);
  const isNear = distance > 0 && distance < earlier.words! * CHARACTERS_TO_A_WORD + NEAR_CHARACTERS;
  return isNear && earlier.evidence!.sourceId === evidence!.sourceId;
}

/** A document's copied runs, in groups that get a card each. `position` counts the document's words before a run's block. */
export function groupCopies<Run extends { observation: Observation; position: number }>(
  runs: Run[],
): Run[][] {
  const copies: Run[][] = [];
  let open: Run[][] = [];
  for (const run of runs) {
    const copy = open.find((each) => follows(each.at(-1)!.observation, run.observation)) ?? [];
    if (copy.push(run) === 1) copies.push(copy);
    open = [copy, ...open.filter((each) => each !== copy)].slice(0, COPIES_KEPT_OPEN);
  }
  return copies.flatMap((copy) => {
    const spanned = copy.at(-1)!.position - copy[0]!.position;
    const isWhole = copy.length >= RUNS_IN_A_COPY && wordsIn(copy) >= 0.6 * spanned;
    return isWhole ? [copy] : copy.map((run) => [run]);
  });
}

const wordsIn = (runs: { observation: Observation }[]): number =>
  runs.reduce((words, { observation }) => words + observation.words!, 0);

/** So that the quotation is a fair one: the writer's words go in brackets, and an ellipsis stands for any left out. */
function withChangesMarked(copy: string, changes: Span[]): string {
  const isMarked = ({ from }: Span) => /(?:\[|…|\. ?\. ?\.)[^\p{L}\p{N}]*$/u.test(copy.slice(0, from));
  const edits = changes
    .filter((change) => !isMarked(change))
    .map(({ from, to }) => ({ from, to, text: from < to ? `[${copy.slice(from, to)}]` : "… " }));
  return applyEdits(copy, edits);
}

export function copiedFix(
  text: string,
  span: Span,
  { words, changes = [], evidence }: Observation,
  marks: string,
): Fix {
  const [open, close, innerOpen, innerClose] = marks;
  const fair = withChangesMarked(text.slice(span.from, span.to), changes);
  const inner = /['’]/.test(close!)
    ? fair
    : fair.replace(/[“"]([^“”"]*)[”"]/g, `${innerOpen}$1${innerClose}`);
  const isMarkable = inner.length + 2 <= MAX_WORDING_CHARACTERS;
  const isChanged = changes.length > 0;
  const advice = isMarkable
    ? `Accept to put them in quotation marks${isChanged ? " and show the changes" : ""}`
    : "Make them a block quote";
  return {
    ...span,
    kind: isMarkable ? "edit" : "note",
    title: "A source’s words, without quotation marks",
    body: `${counted(words!, "word")} here are the source’s${isChanged ? ", with small changes between them" : ""}. ${advice}, or say it in your own words.`,
    replacement: isMarkable ? open + inner + close : "",
    evidence: [evidence!],
  };
}

/** It is anchored to the first of them. */
export function wholeCopyNote({ from, to }: Span, runs: { observation: Observation }[]): Fix {
  return {
    kind: "note",
    from,
    to,
    title: "A long stretch is copied from a source",
    body:
      `From here on, ${counted(wordsIn(runs), "word")} in ${counted(runs.length, "passage")} follow the source, ` +
      "without quotation marks. The provenance view shows each of them.",
    replacement: "",
    evidence: [runs[0]!.observation.evidence!],
  };
}
