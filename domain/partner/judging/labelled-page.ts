import type { Evidence } from "../../evidence/evidence.ts";
import { estimateTokens } from "../../manuscript/text/tokens.ts";
import type { Page } from "../reading/page.ts";
import { asMaterial, type Labels } from "./labels.ts";
import { chooseFacts, describeFacts, factAllowance, type Reminder, type ShownFact } from "./page-facts.ts";
import type { Sentence } from "./sentence.ts";

/** Something that a verdict can rest on: a source's words, or what the draft says elsewhere. */
export interface Ground {
  evidence: Evidence;
  /** Where it is from, in a few words. */
  caption: string;
}

/** A sentence, with all that was fetched for it. */
export interface Item {
  sentence: Sentence;
  passages: Ground[];
  /** The sources were searched for it, so finding no passage says something. */
  wasSearched?: boolean;
  reminders: Reminder[];
  /** The titles of the suggestions that are open on it. */
  findings: string[];
  /** Text that leads up to it and is not to be judged. */
  context: string[];
}

type Labelled<T> = T & { label: string };

/** What a model is given to judge. It answers by label, and so never types evidence. */
export interface LabelledPage extends Pick<Page, "documentId" | "title" | "revision"> {
  items: Labelled<Item>[];
  /** Each once, with the labels of the sentences that it was found for. */
  passages: Labelled<Ground & { sentences: string[] }>[];
  /** What the rest of the book says of the page's subjects. */
  facts: ShownFact[];
}

const TOKENS_A_LABEL = 4;

const covers = ({ evidence: shown }: Ground, { evidence }: Ground): boolean =>
  shown.sourceId === evidence.sourceId && shown.quote.includes(evidence.quote);

const tokensOf = ({ sentence, findings, context }: Item, passages: Ground[]): number =>
  [sentence.text, ...findings, ...context, ...passages.flatMap((each) => [each.caption, each.evidence.quote])]
    .map((text) => estimateTokens(text) + TOKENS_A_LABEL)
    .reduce((sum, tokens) => sum + tokens);

export const shownAs = <Shown extends Ground>({ passages }: { passages: Shown[] }, passage: Ground) =>
  passages.find((shown) => covers(shown, passage));

/** Labels those that the page does not show yet, and gives them. */
export function addPassages(
  page: LabelledPage,
  passages: Ground[],
  labels: Labels,
): LabelledPage["passages"] {
  const before = page.passages.length;
  for (const passage of passages)
    if (!shownAs(page, passage)) page.passages.push({ ...passage, label: labels.next("p"), sentences: [] });
  return page.passages.slice(before);
}

/** Takes as many of the items as fit, and at least one, from the front of the list. */
export function takePage(
  { documentId, title, revision }: Pick<Page, "documentId" | "title" | "revision">,
  items: Item[],
  labels: Labels,
  maxTokens: number,
): LabelledPage {
  const page: LabelledPage = { documentId, title, revision, items: [], passages: [], facts: [] };
  const allowance = factAllowance(maxTokens);
  let tokens = items.some(({ reminders }) => reminders.length > 0) ? allowance : 0;
  for (const item of items) {
    tokens += tokensOf(
      item,
      item.passages.filter((passage) => !shownAs(page, passage)),
    );
    if (tokens > maxTokens && page.items.length > 0) break;
    const label = labels.next("s");
    page.items.push({ ...item, label });
    addPassages(page, item.passages, labels);
    for (const shown of new Set(item.passages.map((passage) => shownAs(page, passage))))
      shown?.sentences.push(label);
  }
  const reminders = items.splice(0, page.items.length).flatMap((item) => item.reminders);
  page.facts = chooseFacts(reminders, allowance).map((fact) => ({ ...fact, label: labels.next("f") }));
  const [next, heading] = [items[0], page.items.flatMap(headingsOf).at(-1)];
  // The next page goes on under the same heading, and must name it too.
  if (next && heading && headingsOf(next).length === 0)
    items[0] = { ...next, context: [heading, ...next.context] };
  return page;
}

const headingsOf = ({ context, sentence: { lead, passage } }: Item): string[] =>
  [...context, lead.trimStart() + passage.text].filter((line) => /^#{1,6} /.test(line));

/** A model judges only the marked sentences where there are any, so beside an edit a new paragraph is marked too. */
function describeItem({ label, sentence, context }: Labelled<Item>, hasEdits: boolean): string {
  const { lead, standing, text } = sentence;
  const before = context.map((line) => `\n(context) ${asMaterial(line)}`).join("");
  const start = before && !lead.startsWith("\n") ? "\n" : "";
  const mark = hasEdits && standing !== "reviewed" ? " changed" : "";
  return `${before}${start}${lead}[${label}${mark}] ${asMaterial(text)}`;
}

const section = (heading: string, body: string): string[] => (body ? [`${heading}\n${body}`] : []);

export const describePassages = (passages: LabelledPage["passages"]): string =>
  passages
    .map(({ label, sentences, caption, evidence }) => {
      const purpose = sentences.length > 0 ? `; for ${sentences.join(" ")}` : "";
      return `[${label}] (${asMaterial(caption)}${purpose}) ${asMaterial(evidence.quote)}`;
    })
    .join("\n");

function describeItems(items: LabelledPage["items"]): string {
  const hasEdits = items.some(({ sentence }) => sentence.standing !== "new");
  return items.map((item) => describeItem(item, hasEdits)).join("");
}

export const describeLabelledPage = ({ title, items, passages, facts }: LabelledPage): string =>
  [
    `Document: ${asMaterial(title)}\n${describeItems(items).trimStart()}`,
    ...section(
      "Source passages:",
      describePassages(passages) || (items.some(({ wasSearched }) => wasSearched) ? "None was found." : ""),
    ),
    ...section("Facts from elsewhere in the draft:", describeFacts(facts)),
    ...section(
      "Already raised:",
      items
        .flatMap(({ label, findings }) => findings.map((title) => `${label}: ${asMaterial(title)}`))
        .join("\n"),
    ),
  ].join("\n\n");
