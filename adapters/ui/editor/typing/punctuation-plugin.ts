import type { Plugin } from "prosemirror-state";
import { smartenPunctuation } from "../../../../domain/manuscript/text/punctuation.ts";
import { typingRulePlugin } from "./typing-rule.ts";

/** Curls quotation marks and joins dashes as they are typed. */
export const punctuationPlugin = (isOn: () => boolean): Plugin =>
  typingRulePlugin((line) => {
    const edit = isOn() ? smartenPunctuation(line) : undefined;
    if (!edit) return undefined;
    return {
      apply(tr) {
        const start = tr.selection.head - edit.length;
        const { length, text } = edit;
        if (text.length !== length) tr.insertText(text, start, start + length);
        // Only the marks are replaced, so the letters between them keep their formatting.
        else
          text.split("").forEach((character, index) => {
            const at = start + index;
            if (character !== line.at(index - length)) tr.insertText(character, at, at + 1);
          });
      },
    };
  });
