import { Textarea } from "@mantine/core";
import { MAX_NOTE_CHARACTERS, type Highlight } from "../../../../domain/evidence/highlights/highlight.ts";
import { isEnter } from "../../controls/enter-key.ts";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";

/** A highlight's note as it was last typed. */
export const useNote = ({ id, note }: Highlight): string =>
  useObserved(useEvidence().highlights.notes.typed)[id] ?? note;

const putCaretAtEnd = (field: HTMLTextAreaElement | null) =>
  field?.setSelectionRange(field.value.length, field.value.length);

interface NoteFieldProps {
  highlight: Highlight;
  /** At Enter or Escape. Nothing is lost either way, since each keystroke is kept. */
  onDone: () => void;
  onFocusChange?: (hasFocus: boolean) => void;
}

export function NoteField({ highlight, onDone, onFocusChange }: NoteFieldProps) {
  const { highlights } = useEvidence();
  return (
    <Textarea
      className="note-field"
      aria-label="Your note"
      placeholder="Your note"
      size="xs"
      dir="auto"
      autosize
      minRows={2}
      maxRows={8}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- the writer has just asked to write here
      autoFocus
      maxLength={MAX_NOTE_CHARACTERS}
      value={useNote(highlight)}
      ref={putCaretAtEnd}
      onFocus={() => onFocusChange?.(true)}
      onBlur={() => onFocusChange?.(false)}
      onChange={({ currentTarget }) => highlights.notes.write(highlight, currentTarget.value)}
      onKeyDown={(event) => {
        const isDone =
          event.key === "Escape" ? !event.nativeEvent.isComposing : isEnter(event) && !event.shiftKey;
        if (!isDone) return;
        event.preventDefault();
        event.stopPropagation();
        onDone();
      }}
    />
  );
}
