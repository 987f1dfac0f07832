import "./inline.css";
import { Popover, Portal, Textarea } from "@mantine/core";
import type { EditorView } from "prosemirror-view";
import { useState, type ComponentType, type KeyboardEvent } from "react";
import { useObserved } from "../../controls/use-observed.ts";
import { noteIn } from "../top-level.ts";
import type { InlineObjects } from "./inline-objects.ts";
import { finishObject, rewriteObject } from "./object-editing.ts";
import { FIELDS } from "./object-kinds.ts";

/** Who checks what is typed into an object's field. */
export interface FieldSpelling {
  isLeftToBrowser: () => boolean;
  Slips: ComponentType<{ markdown: string; onFix: (markdown: string) => void }>;
}

export function ObjectEditor({ objects, spelling }: { objects: InlineObjects; spelling: FieldSpelling }) {
  const at = useObserved(objects.editing.at);
  // Inside the page, which contains its layout, the anchor would be placed from the page's corner.
  return (
    at !== null && (
      <Portal>
        <ObjectField key={at} view={objects.editor().prosemirrorView} at={at} spelling={spelling} />
      </Portal>
    )
  );
}

function ObjectField({ view, at, spelling }: { view: EditorView; at: number; spelling: FieldSpelling }) {
  const [node] = useState(() => view.state.doc.nodeAt(at)!);
  const [{ left, top, width, height }] = useState(() =>
    (view.nodeDOM(at) as Element).getBoundingClientRect(),
  );
  const { attribute, label, hint } = FIELDS[node.type.name]!;

  const [value, setValue] = useState(node.attrs[attribute] as string);

  function rewrite(typed: string) {
    setValue(typed);
    rewriteObject(view, typed);
  }

  function returnToText(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    view.focus();
  }

  return (
    <Popover opened position="bottom" width={380} withArrow trapFocus withRoles={false}>
      <Popover.Target>
        <div className="object-anchor" style={{ left, top, width, height }} />
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Textarea
          className="object-field"
          variant="unstyled"
          size="xs"
          dir="auto"
          autosize
          maxRows={12}
          label={label}
          description={`${hint} Enter returns to the text.`}
          inputWrapperOrder={["label", "input", "description"]}
          value={value}
          spellCheck={spelling.isLeftToBrowser()}
          onFocus={({ target }) => target.setSelectionRange(target.value.length, target.value.length)}
          onChange={({ target }) => rewrite(target.value)}
          // Turning to another window, to look something up, leaves the note open.
          onBlur={() => document.hasFocus() && finishObject(view)}
          onKeyDown={returnToText}
        />
        {noteIn(node) !== undefined && <spelling.Slips markdown={value} onFix={rewrite} />}
      </Popover.Dropdown>
    </Popover>
  );
}
