import { z } from "zod";
import type { Block } from "../../manuscript/document/block.ts";
import { countWords } from "../../manuscript/text/words.ts";

export const AiUse = z.object({
  project: z.string(),
  documents: z.array(
    z.object({
      title: z.string(),
      words: z.int(),
      uses: z.array(z.object({ wording: z.string(), model: z.string(), acceptedAt: z.int() })),
    }),
  ),
});
export type AiUse = z.infer<typeof AiUse>;
type DocumentUse = AiUse["documents"][number];

const SCOPE =
  "This lists wording that an AI model suggested in Scribe, that the writer accepted, and that is still in the text. " +
  "It leaves out wording since undone or rewritten, remarks that changed no words, and anything written with other tools.";

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export function shareOf(documents: DocumentUse[]): string {
  const suggested = sum(documents.flatMap(({ uses }) => uses.map(({ wording }) => countWords(wording))));
  const all = sum(documents.map(({ words }) => words));
  const share = (all ? suggested / all : 0).toLocaleString("en", {
    style: "percent",
    maximumSignificantDigits: 2,
  });
  return `${suggested.toLocaleString("en")} of ${all.toLocaleString("en")} words (${share}) came from an AI model.`;
}

export const describeAcceptance = ({ model, acceptedAt }: DocumentUse["uses"][number]): string =>
  `${model}, ${new Date(acceptedAt).toLocaleDateString("en-GB", { dateStyle: "long" })}`;

/** As blocks, so that it can go out in any format that a document can. */
export function statementOf({ project, documents }: AiUse): Block[] {
  let count = 0;
  const block = (type: string, text: string, props = {}): Block => {
    return {
      id: `statement-${++count}`,
      type,
      props,
      content: [{ type: "text", text, styles: {} }],
      children: [],
    };
  };
  return [
    block("heading", `Statement of AI use: ${project}`, { level: 1 }),
    block("paragraph", shareOf(documents)),
    block("paragraph", SCOPE),
    ...documents.flatMap((document) => [
      block("heading", document.title, { level: 2 }),
      block("paragraph", shareOf([document])),
      ...document.uses.map((use) => block("bulletListItem", `“${use.wording}” (${describeAcceptance(use)})`)),
    ]),
  ];
}
