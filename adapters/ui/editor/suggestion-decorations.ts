import type { Node } from "prosemirror-model";
import { Decoration } from "prosemirror-view";
import type { Inbox } from "../../../application/workspace/inbox.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { phraseEdits } from "../../../domain/suggestion/wording.ts";
import type { Span } from "../../../domain/text/fold.ts";
import { readable } from "../suggestions/word-diff.tsx";

export const highlight = ({ from, to }: Span, isSelected: boolean): Decoration =>
  Decoration.inline(from, to, { class: isSelected ? "suggested selected" : "suggested" });

/** A preview is only ever decoration, so it cannot reach a save, an export, the undo history or the model. */
export function preview(doc: Node, suggestion: Suggestion, span: Span, inbox: Inbox): Decoration[] {
  const key = `${suggestion.id}@${suggestion.version}`;
  if (suggestion.kind === "note") return [];
  if (suggestion.kind === "insert") {
    const spec = { key, side: -1, ignoreSelection: true, stopEvent: () => true };
    return [
      Decoration.widget(doc.resolve(span.to).after(2) - 1, () => insertPreview(suggestion, inbox), spec),
    ];
  }
  return phraseEdits(suggestion.anchor.quote, suggestion.replacement).flatMap(({ from, to, text }) => {
    const added = () =>
      Object.assign(document.createElement("ins"), {
        className: to > from ? "added-words replacing" : "added-words",
        textContent: readable(text),
      });
    return [
      ...(to > from ? [Decoration.inline(span.from + from, span.from + to, { class: "removed-words" })] : []),
      ...(text ? [Decoration.widget(span.from + to, added, { key: `${key}:${from}`, side: -1 })] : []),
    ];
  });
}

function insertPreview(suggestion: Suggestion, inbox: Inbox): HTMLElement {
  const wording = Object.assign(document.createElement("textarea"), {
    value: inbox.wordingOf(suggestion),
    dir: "auto",
  });
  wording.addEventListener("input", () => inbox.reword(suggestion, wording.value));
  const label = Object.assign(document.createElement("label"), { className: "suggestion-preview" });
  label.append("Suggested text. Change it here before you accept, if you like.", wording);
  return label;
}
