import { MAX_BODY_CHARACTERS, type Proposal } from "./suggestion.ts";

const ADVICE = "The source's text was recognised from a scan and may be misread, so look at the page.";

const withoutMarks = (text: string): string => text.replace(/\p{Quotation_Mark}/gu, "");

/** Recognition misreads figures and names, so what rests on it is a question, and never wording to accept. */
export function cautionedIfRecognised(proposal: Proposal): Proposal {
  const { footnoteQuote, ...rest } = proposal;
  const { kind, anchor, replacement, evidence } = proposal;
  if (!evidence.some(({ isRecognised }) => isRecognised)) return proposal;
  const words = footnoteQuote ?? anchor.quote;
  // Putting the writer's own words in quotation marks takes nothing from the scan.
  if (kind === "edit" && withoutMarks(replacement) === withoutMarks(words)) return proposal;
  const question = {
    edit: replacement ? `Should “${words}” be “${replacement}”?` : `Should “${words}” go?`,
    insert: `Should this be added? “${replacement}”`,
    note: "",
  }[kind];
  const said = `${proposal.body.replace(ADVICE, "").trim()} ${question}`;
  const body = `${said
    .slice(0, MAX_BODY_CHARACTERS - ADVICE.length - 1)
    .toWellFormed()
    .trim()} ${ADVICE}`.trim();
  return { ...rest, kind: "note", body, replacement: "" };
}
