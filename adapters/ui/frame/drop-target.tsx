import { useWindowEvent } from "@mantine/hooks";
import { useState } from "react";
import { useFeatures } from "./context.ts";

/** Pictures are the page's to take, unless they are dropped on the library. */
function bringsSources({ dataTransfer, target }: DragEvent): boolean {
  const files = [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  return files.some(({ type }) => !type.startsWith("image/") || (target as Element).closest("nav.library"));
}

/** Files dropped anywhere on the window become sources. */
export function DropTarget() {
  const { library } = useFeatures();
  const [isOver, setIsOver] = useState(false);

  function take(event: DragEvent) {
    // Left alone, a browser would leave Scribe to show the file.
    if (event.dataTransfer?.types.includes("Files") && !(event.target as Element).closest(".bn-editor"))
      event.preventDefault();
    if (!bringsSources(event)) return setIsOver(false);
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") void library.files.addDroppedSources([...event.dataTransfer!.files]);
  }
  useWindowEvent("dragover", take, true);
  useWindowEvent("drop", take, true);
  useWindowEvent("dragleave", ({ relatedTarget }) => relatedTarget ?? setIsOver(false), true);

  return isOver && <div className="drop-target">Drop to add as sources</div>;
}
