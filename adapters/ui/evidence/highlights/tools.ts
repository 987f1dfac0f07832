import type { EvidenceFeature } from "../../../../application/window/evidence/feature.ts";
import type { Excerpt, Highlight } from "../../../../domain/evidence/highlights/highlight.ts";
import { focusSheets } from "../../library/reader/focus-sheets.ts";

/** One row serves the toolbar and the keyboard. */
export function toolsFor(
  { highlights, citations, sourceReader }: EvidenceFeature,
  target: Excerpt | Highlight,
) {
  /** The focus may be on a button that is about to go. */
  const tool = (label: string, key: string, act: () => unknown) => ({
    label,
    key,
    run: () => {
      focusSheets();
      sourceReader.deselect();
      act();
    },
  });
  const always = [
    tool("Note", "N", () => highlights.beginNote(target)),
    tool("Quote", "Q", () => citations.quote(target)),
    tool("Cite", "C", () => citations.cite(target)),
  ];
  return "id" in target
    ? [...always, tool("Remove", "Delete", () => highlights.remove(target))]
    : [tool("Highlight", "H", () => highlights.highlight(target)), ...always];
}
