import { Dialog } from "../controls/dialog.tsx";
import type { Command } from "./command.ts";
import { COMMAND_GROUPS } from "./commands.ts";
import { Keys } from "./keys.tsx";

/** Keys that the editor and the library's rows hear for themselves. */
const OTHER_KEYS: Record<string, Pick<Command, "label" | "keys">[]> = {
  Writing: [
    { label: "Bold", keys: "mod+B" },
    { label: "Italic", keys: "mod+I" },
    { label: "Superscript", keys: "mod+shift+." },
    { label: "Subscript", keys: "mod+shift+," },
    { label: "Link the selected words", keys: "mod+K" },
    { label: "Heading, level 1 to 6", keys: "mod+alt+1" },
    { label: "Headings, lists and more", keys: "/" },
    { label: "Correct the underlined word", keys: "F7" },
    { label: "Undo", keys: "mod+Z" },
    { label: "Redo", keys: "mod+shift+Z" },
    { label: "Close find, or leave focus mode or the page", keys: "Esc" },
  ],
  "In a source": [
    { label: "Select by words", keys: "shift+→" },
    { label: "Select by sentences", keys: "shift+↓" },
    { label: "Highlight the selection", keys: "H" },
    { label: "Add a note", keys: "N" },
    { label: "Quote it in the draft", keys: "Q" },
    { label: "Cite it", keys: "C" },
  ],
  "On a row of the library": [
    { label: "Rename", keys: "F2" },
    { label: "Move up", keys: "alt+↑" },
    { label: "Move down", keys: "alt+↓" },
    { label: "Move to the trash", keys: "Delete" },
  ],
};

export function ShortcutSheet() {
  const groups = Object.entries({ ...COMMAND_GROUPS, ...OTHER_KEYS })
    .map(([name, rows]) => ({ name, rows: rows.filter(({ keys }) => keys) }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <Dialog title="Keyboard shortcuts" size={820}>
      <div className="shortcut-sheet" data-autofocus tabIndex={-1}>
        {groups.map(({ name, rows }) => (
          <section key={name}>
            <h3 className="section-label">{name}</h3>
            <dl>
              {rows.map(({ label, keys }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <Keys keys={keys!} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
