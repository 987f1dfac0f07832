import type { Inline } from "../document/inline.ts";
import { inlineText } from "../document/passage.ts";
import type { Span } from "../text/fold.ts";

/** Inline content in which a link is one more kind of formatting, so that it can be cut anywhere. */
export interface Run {
  inline: Exclude<Inline, { type: "link" }>;
  href?: string | undefined;
}

export interface RunEdit extends Span {
  runs: Run[];
}

export const runsOf = (content: Inline[]): Run[] =>
  content.flatMap((inline): Run[] =>
    inline.type === "link"
      ? inline.content.map((text) => ({ inline: text, href: inline.href }))
      : [{ inline }],
  );

export const textOfRuns = (runs: Run[]): string => inlineText(runs.map(({ inline }) => inline));

export const stylesOf = ({ inline }: Run): Record<string, unknown> =>
  inline.type === "text" ? inline.styles : {};

export const textRun = (text: string, styles: Record<string, unknown> = {}, href?: string): Run => ({
  inline: { type: "text", text, styles },
  href,
});

/** The names of the styles in which two runs differ. */
export function styleChanges(a: Run, b: Run): string[] {
  const [first, second] = [stylesOf(a), stylesOf(b)];
  return Object.keys({ ...first, ...second }).filter((name) => first[name] !== second[name]);
}

/** Joins neighbours that look alike, and leaves out empty text. */
export function contentOf(runs: Run[]): Inline[] {
  const content: Inline[] = [];
  for (const { inline, href } of runs) {
    if (inline.type !== "text") content.push(inline);
    if (inline.type !== "text" || !inline.text) continue;
    const link = content.at(-1);
    if (href !== undefined && !(link?.type === "link" && link.href === href))
      content.push({ type: "link", href, content: [] });
    const outer = content.at(-1);
    const siblings: Inline[] = href !== undefined && outer?.type === "link" ? outer.content : content;
    const last = siblings.at(-1);
    if (last?.type === "text" && styleChanges({ inline: last }, { inline }).length === 0)
      last.text += inline.text;
    else siblings.push({ ...inline });
  }
  return content;
}

export function sliceRuns(runs: Run[], from: number, to = Infinity): Run[] {
  const slice: Run[] = [];
  let end = 0;
  for (const run of runs) {
    const { inline, href } = run;
    const start = end;
    end += inline.type === "text" ? inline.text.length : 1;
    if (start >= to) break;
    if (end <= from || from === to) continue;
    if (inline.type !== "text") slice.push(run);
    else slice.push(textRun(inline.text.slice(Math.max(0, from - start), to - start), inline.styles, href));
  }
  return slice;
}

/** The edits are in order and do not overlap. */
export const editRuns = (runs: Run[], edits: RunEdit[]): Run[] => [
  ...edits.flatMap((edit, index) => [...sliceRuns(runs, edits[index - 1]?.to ?? 0, edit.from), ...edit.runs]),
  ...sliceRuns(runs, edits.at(-1)?.to ?? 0),
];
