import { memo, useState, type DragEvent } from "react";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import { useLibrary } from "./context.ts";
import { ItemRow } from "./item-row.tsx";

/** Not text, so that a row dropped on the page adds nothing to it. */
const DRAGGED_DOCUMENT = "application/x-scribe-document";

interface DocumentRowProps {
  document: Document;
  index: number;
  isOpen: boolean;
  suggestions: number;
}

export const DocumentRow = memo(function DocumentRow({
  document: { id, title, originalPath },
  index,
  isOpen,
  suggestions,
}: DocumentRowProps) {
  const { activeDocument, files, contents, host } = useLibrary();
  const [dropSide, setDropSide] = useState<"above" | "below">();

  function sideOf({ currentTarget, clientY }: DragEvent) {
    const { top, height } = currentTarget.getBoundingClientRect();
    return clientY < top + height / 2 ? "above" : "below";
  }
  function onDragOver(event: DragEvent) {
    if (!event.dataTransfer.types.includes(DRAGGED_DOCUMENT)) return;
    event.preventDefault();
    setDropSide(sideOf(event));
  }
  function onDrop(event: DragEvent) {
    const draggedId = event.dataTransfer.getData(DRAGGED_DOCUMENT);
    setDropSide(undefined);
    if (draggedId) void contents.moveDocument(draggedId, index + Number(sideOf(event) === "below"));
  }

  return (
    <ItemRow
      name={title}
      isCurrent={isOpen}
      isTabStop={isOpen}
      open={() => void activeDocument.open(id)}
      rename={(name) => void host.ask("document.rename", { documentId: id, name })}
      trash={() => void contents.trashDocument(id)}
      move={(by) => void contents.moveDocument(id, by < 0 ? index - 1 : index + 2)}
      saveOriginal={originalPath ? () => void files.saveOriginal(id) : undefined}
      draggable
      data-drop={dropSide}
      onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_DOCUMENT, id)}
      onDragOver={onDragOver}
      onDragLeave={() => setDropSide(undefined)}
      onDrop={onDrop}
    >
      <span dir="auto">{title}</span>
      {suggestions > 0 && <small title="Open suggestions">{suggestions}</small>}
    </ItemRow>
  );
});
