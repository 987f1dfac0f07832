import { Decoration } from "prosemirror-view";
import type { Span } from "../../../domain/manuscript/text/fold.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { phraseEdits, type WordEdit } from "../../../domain/suggestion/wording.ts";
import { readable } from "../controls/word-diff.tsx";

export const highlight = ({ from, to }: Span, isSelected: boolean): Decoration =>
  Decoration.inline(from, to, { class: isSelected ? "suggested selected" : "suggested" });

/** The selected suggestion is decorated again at every key, and its words need comparing only once. */
const editsOf = new WeakMap<Suggestion, WordEdit[]>();

/** A preview is only ever decoration, so it cannot reach a save, an export, the undo history or the model. */
export function editPreview(suggestion: Suggestion, span: Span): Decoration[] {
  const key = `${suggestion.id}@${suggestion.version}`;
  if (suggestion.kind !== "edit" || suggestion.footnoteQuote !== undefined) return [];
  const edits = editsOf.get(suggestion) ?? phraseEdits(suggestion.anchor.quote, suggestion.replacement);
  editsOf.set(suggestion, edits);
  return edits.flatMap(({ from, to, text }) => {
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

interface Wording {
  get(): string;
  set(typed: string): void;
}

function wordingField(wording: Wording): HTMLElement {
  const field = Object.assign(document.createElement("textarea"), { value: wording.get(), dir: "auto" });
  field.addEventListener("input", () => wording.set(field.value));
  const label = Object.assign(document.createElement("label"), { className: "suggestion-preview" });
  label.append("Suggested text. Change it here before you accept, if you like.", field);
  return label;
}

/** Keyed by what the partner offered, so that nothing else redraws the field under the writer's hands. */
export const insertPreview = (
  { id, replacement }: Suggestion,
  position: number,
  wording: Wording,
): Decoration =>
  Decoration.widget(position, () => wordingField(wording), {
    key: `${id}:${replacement}`,
    side: -1,
    ignoreSelection: true,
    stopEvent: () => true,
  });
