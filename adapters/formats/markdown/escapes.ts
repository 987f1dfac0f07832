import type { Literal, Parent, Root, Text } from "mdast";
import type { Extension } from "mdast-util-from-markdown";
import { rewrite } from "../mdast/tree.ts";

declare module "mdast" {
  interface TextData {
    /** It had a backslash in its file, and gets one again. */
    isEscaped?: boolean;
  }
}

/** Signs that an export may leave bare, since they mean something only to other programs: `\#` is not a tag. */
export const DIALECT_SIGNS = /[[\]#@=%^:{~$|\\]/g;

export const escapedText = (value: string): Text => ({ type: "text", value, data: { isEscaped: true } });

const REQUIRED_IN: Partial<Record<string, string>> = { "|": "tableCell", "[": "link", "]": "link" };

/** The parser adds to a text node until a node of another type comes between. */
const APART = "escaped";

export const escapesFromMarkdown: Extension = {
  exit: {
    characterEscapeValue(token) {
      const sign = this.sliceSerialize(token);
      const text = this.stack.pop() as Text;
      text.position!.end = { ...token.end };
      // A cell's bars and a link's brackets are always escaped.
      const isRequired = this.stack.some(({ type }) => type === REQUIRED_IN[sign]);
      if (isRequired || !sign.match(DIALECT_SIGNS)) text.value += sign;
      else (this.stack.at(-1) as Parent).children.push({ type: APART, value: sign } as unknown as Text);
    },
  },
  transforms: [
    (root: Root) =>
      rewrite(root, (node) => {
        if ((node.type as string) === APART) return [escapedText((node as Literal).value)];
        return node.type === "text" && !node.value ? [] : undefined;
      }),
  ],
};
