import { createStyleSpecFromTipTapMark } from "@blocknote/core";
import { Mark } from "@tiptap/core";

function script<Name extends string>(name: Name, tag: string, keys: string) {
  const mark = Mark.create({
    name,
    excludes: "superscript subscript",
    // A footnote's mark is a <sup> too.
    parseHTML: () => [{ tag: `${tag}:not([data-inline-content-type])` }],
    renderHTML: () => [tag, 0],
    addKeyboardShortcuts: () => ({ [keys]: ({ editor }) => editor.commands.toggleMark(name) }),
  });
  return createStyleSpecFromTipTapMark(mark as Mark & { name: Name }, "boolean");
}

export const scriptStyles = {
  superscript: script("superscript", "sup", "Mod-Shift-."),
  subscript: script("subscript", "sub", "Mod-Shift-,"),
};
