import type { Evidence } from "../../evidence/evidence.ts";
import { estimateTokens } from "../../manuscript/text/tokens.ts";
import type { Page } from "../reading/page.ts";
import { asMaterial, type Labels } from "./labels.ts";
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
}

const TOKENS_A_LABEL = 4;

const covers = ({ evidence: shown }: Ground, { evidence }: Ground): boolean =>
  shown.sourceId === evidence.sourceId && shown.quote.includes(evidence.quote);

const tokensOf = ({ sentence, findings, context }: Item, passages: Ground[]): number =>
  [sentence.text, ...findings, ...context, ...passages.flatMap((each) => [each.caption, each.evidence.quote])]
    .map((text) => estimateTokens(text) + TOKENS_A_LABEL)
    .reduce((sum, tokens) => sum + tokens);

/** Takes as many of the items as fit, and at least one, from the front of the list. */
export function takePage(
  { documentId, title, revision }: Pick<Page, "documentId" | "title" | "revision">,
  items: Item[],
  labels: Labels,
  maxTokens: number,
): LabelledPage {
  const page: LabelledPage = { documentId, title, revision, items: [], passages: [] };
  const shownAs = (passage: Ground) => page.passages.find((shown) => covers(shown, passage));
  let tokens = 0;
  for (const item of items) {
    tokens += tokensOf(
      item,
      item.passages.filter((passage) => !shownAs(passage)),
    );
    if (tokens > maxTokens && page.items.length > 0) break;
    const label = labels.next("s");
    page.items.push({ ...item, label });
    for (const passage of item.passages) {
      const shown = shownAs(passage);
      if (!shown) page.passages.push({ ...passage, label: labels.next("p"), sentences: [label] });
      else if (!shown.sentences.includes(label)) shown.sentences.push(label);
    }
  }
  items.splice(0, page.items.length);
  return page;
}

function describeItem({ label, sentence, context }: Labelled<Item>): string {
  const { lead, standing, text } = sentence;
  const before = context.map((line) => `\n(context) ${asMaterial(line)}`).join("");
  const start = before && !lead.startsWith("\n") ? "\n" : "";
  return `${before}${start}${lead}[${label}${standing === "changed" ? " changed" : ""}] ${asMaterial(text)}`;
}

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [[heading, ...lines].join("\n")] : [];

export const describeLabelledPage = ({ title, items, passages }: LabelledPage): string =>
  [
    `Document: ${asMaterial(title)}\n${items.map(describeItem).join("").trimStart()}`,
    ...section(
      "Source passages:",
      passages.map(
        ({ label, sentences, caption, evidence }) =>
          `[${label}] (${asMaterial(caption)}; for ${sentences.join(" ")}) ${asMaterial(evidence.quote)}`,
      ),
    ),
    ...section(
      "Already raised:",
      items.flatMap(({ label, findings }) => findings.map((title) => `${label}: ${asMaterial(title)}`)),
    ),
  ].join("\n\n");
