import type { Link, PhrasingContent } from "mdast";
import type { InlineObject } from "../../../domain/manuscript/document/inline-kinds.ts";
import type { Inline, Text } from "../../../domain/manuscript/document/inline.ts";
import { escapedText } from "../markdown/escapes.ts";
import { writeObject, type AddNote } from "./objects.ts";
import { textNode } from "./tree.ts";

export const STYLE_OF = {
  superscript: "superscript",
  subscript: "subscript",
  emphasis: "italic",
  strong: "bold",
  delete: "strike",
} as const;
type Emphasis = keyof typeof STYLE_OF;

/** Outermost first, where several cover the same words. */
export const USUAL_ORDER = [...Object.keys(STYLE_OF), "link"];

export type Wrapper = Emphasis | Omit<Link, "children">;

export interface Run {
  node: PhrasingContent;
  around: Wrapper[];
}

const emphases = (has: (style: string) => unknown): Emphasis[] =>
  (Object.keys(STYLE_OF) as Emphasis[]).filter((type) => has(STYLE_OF[type]));

function textRuns({ text, styles }: Text, link: Wrapper[] = []): Run[] {
  const around = [...emphases((style) => styles[style]), ...link];
  if (styles.insideOut) around.reverse();
  const nodeOf = (value: string): PhrasingContent => {
    if (value === "\n") return { type: "break" };
    if (styles.code) return { type: "inlineCode", value };
    if (styles.escaped) return escapedText(value);
    return textNode(styles.softBreak && value === " " ? "\n" : value);
  };
  return text
    .split(/(\n)/)
    .filter(Boolean)
    .map((value) => ({ node: nodeOf(value), around }));
}

function runsOf(inline: Inline, addNote: AddNote): Run[] {
  if (inline.type === "text") return textRuns(inline);
  if (inline.type === "link") {
    const title = inline.content[0]?.styles.linkTitle;
    const link: Wrapper = { type: "link", url: inline.href, title: typeof title === "string" ? title : null };
    return inline.content.flatMap((text) => textRuns(text, [link]));
  }
  const { within, href } = inline.props as { within?: string; href?: string };
  const around: Wrapper[] = emphases((style) => within?.includes(style));
  if (href) around.push({ type: "link", url: href });
  return [{ node: writeObject(inline as InlineObject, addNote), around }];
}

/** Nests flat runs, opening first whichever wrapper lasts longest. */
export function nest(runs: Run[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (let start = 0; start < runs.length;) {
    const { node, around } = runs[start]!;
    const ends = around.map((wrapper) => {
      let end = start;
      while (runs[end]?.around.includes(wrapper)) end++;
      return end;
    });
    const end = Math.max(start + 1, ...ends);
    const outer = around[ends.indexOf(end)];
    const unwrapped = (run: Run) => ({ ...run, around: run.around.filter((each) => each !== outer) });
    for (const each of outer ? wrap(outer, nest(runs.slice(start, end).map(unwrapped))) : [node]) {
      const last = nodes.at(-1);
      if (last?.type === "inlineCode" && each.type === "inlineCode") last.value += each.value;
      else if (last?.type !== "text" || each.type !== "text" || last.data || each.data) nodes.push(each);
      // The writer may have typed a space beside the one that was a line's end.
      else if (/[ \n]/.test(last.value.at(-1)!) && /^[ \n]/.test(each.value))
        last.value = (last.value + each.value).replace(/ *\n[ \n]*/g, "\n");
      else last.value += each.value;
    }
    start = end;
  }
  return nodes;
}

/** Removes the spaces and line breaks at one end, and gives them. */
export function takeSpace(nodes: PhrasingContent[], end: "start" | "end"): PhrasingContent[] {
  const index = end === "start" ? 0 : nodes.length - 1;
  const node = nodes[index];
  let taken: PhrasingContent;
  if (node?.type === "break" || (node?.type === "text" && !node.value.trim()))
    taken = nodes.splice(index, 1)[0]!;
  else if (node?.type === "text") {
    const { value } = node;
    node.value = end === "start" ? value.trimStart() : value.trimEnd();
    const space = end === "start" ? value.slice(0, -node.value.length) : value.slice(node.value.length);
    return space ? [textNode(space)] : [];
  } else return [];
  return end === "start" ? [taken, ...takeSpace(nodes, end)] : [...takeSpace(nodes, end), taken];
}

/** Markdown's emphasis cannot begin or end with a space, so the spaces go outside it. */
function wrap(wrapper: Wrapper, children: PhrasingContent[]): PhrasingContent[] {
  if (typeof wrapper !== "string") return [{ ...wrapper, children }];
  const [before, after] = [takeSpace(children, "start"), takeSpace(children, "end")];
  return [...before, ...(children.length > 0 ? [{ type: wrapper, children }] : []), ...after];
}

export function inlinesToMdast(content: Inline[], addNote: AddNote): PhrasingContent[] {
  const nodes = nest(content.flatMap((inline) => runsOf(inline, addNote)));
  takeSpace(nodes, "end");
  const [first] = nodes;
  if (first?.type === "text") first.value = first.value.replace(/^\n+/, "");
  return nodes;
}
