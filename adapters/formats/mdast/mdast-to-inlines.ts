import type { Link, PhrasingContent } from "mdast";
import type { Inline, Text } from "../../../domain/manuscript/document/inline.ts";
import { STYLE_OF, USUAL_ORDER } from "./inlines-to-mdast.ts";
import { readObject, type NoteSource } from "./objects.ts";

type Styles = Text["styles"];

export const text = (value: string, styles: Styles = {}): Text => ({ type: "text", text: value, styles });

const within = (styles: Styles): string =>
  Object.values(STYLE_OF)
    .filter((style) => styles[style])
    .join(" ");

/** `**_a_**` and `_**a**_` look the same, and this remembers which it was. */
function ordering(node: PhrasingContent & { children: PhrasingContent[] }): Styles {
  const inner = node.children.length === 1 ? USUAL_ORDER.indexOf(node.children[0]!.type) : -1;
  return inner >= 0 && inner < USUAL_ORDER.indexOf(node.type) ? { insideOut: true } : {};
}

/** Inside a word, Markdown's marks cannot be relied on to open emphasis within itself, and these can. */
const IN_HTML: Partial<Record<string, string>> = { emphasis: "em", strong: "strong", delete: "del" };

const touchesWord = (before?: PhrasingContent, after?: PhrasingContent): boolean =>
  (before?.type === "text" && /[\p{L}\p{N}]$/u.test(before.value)) ||
  (after?.type === "text" && /^[\p{L}\p{N}]/u.test(after.value));

/** Flattens phrasing into styled runs. The smallest piece that the editor cannot hold stays raw. */
export function mdastToInlines(
  nodes: PhrasingContent[],
  noteSource: NoteSource,
  styles: Styles = {},
): Inline[] {
  const inner = (children: PhrasingContent[], added: Styles) =>
    mdastToInlines(children, noteSource, { ...styles, ...added });
  const object = (node: PhrasingContent) => readObject(node, within(styles), noteSource);

  function link(node: Link): Inline {
    const content = inner(node.children, { ...ordering(node), ...(node.title && { linkTitle: node.title }) });
    const [first] = content;
    if (!first) return object(node);
    if (first.type === "image" && content.length === 1 && node.url && !node.title)
      return { ...first, props: { ...first.props, href: node.url } };
    return content.every((each) => each.type === "text")
      ? { type: "link", href: node.url, content }
      : object(node);
  }

  return nodes.flatMap((node, index): Inline | Inline[] => {
    switch (node.type) {
      case "text":
        if (node.data?.isEscaped) return text(node.value, { ...styles, escaped: true });
        return node.value
          .split(/(\n)/)
          .filter(Boolean)
          .map((line) => (line === "\n" ? text(" ", { ...styles, softBreak: true }) : text(line, styles)));
      case "break":
        return text("\n", styles);
      case "inlineCode":
        return text(node.value.replaceAll("\n", " "), { ...styles, code: true });
      case "superscript":
      case "subscript":
      case "emphasis":
      case "strong":
      case "delete": {
        const style = STYLE_OF[node.type];
        const repeats = (child: PhrasingContent): boolean =>
          child.type === node.type || ("children" in child && child.children.some(repeats));
        if (!node.children.some(repeats)) return inner(node.children, { [style]: true, ...ordering(node) });
        const tag = IN_HTML[node.type];
        if (!tag || !touchesWord(nodes[index - 1], nodes[index + 1])) return object(node);
        return inner(
          [{ type: "html", value: `<${tag}>` }, ...node.children, { type: "html", value: `</${tag}>` }],
          {},
        );
      }
      case "link":
        return link(node);
      default:
        return object(node);
    }
  });
}
