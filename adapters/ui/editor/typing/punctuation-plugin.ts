import type { Plugin } from "prosemirror-state";
import { resetPunctuation } from "../../../../domain/manuscript/text/punctuation.ts";
import { typingRulePlugin } from "./typing-rule.ts";

/** Curls quotation marks and joins dashes as they are typed. */
export const punctuationPlugin = (isOn: () => boolean): Plugin =>
  typingRulePlugin((line) => {
    const resetting = isOn() ? resetPunctuation(line) : undefined;
    if (!resetting) return undefined;
    return {
      apply(tr) {
        const start = tr.selection.head - resetting.length;
        const { length, text } = resetting;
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
