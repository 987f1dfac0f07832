import { filterSuggestionItems } from "@blocknote/core/extensions";
import { getDefaultReactSlashMenuItems, SuggestionMenuController } from "@blocknote/react";
import { IconPhoto, IconSuperscript } from "@tabler/icons-react";
import type { Transaction } from "prosemirror-state";
import { chooseImages } from "./add-images.ts";
import type { InlineObjects } from "./inline-objects.ts";
import { insertFootnote } from "./object-editing.ts";
import { ObjectEditor } from "./object-editor.tsx";

/** Not within a word or an address: "and/or" and then Enter would make a list, and take "/or" away. */
function asksForMenu({ selection: { $from } }: Transaction): boolean {
  const { type } = $from.parent;
  if (type.isInGroup("tableContent") || type.spec.code) return false;
  return !/[\p{L}\p{N}:/]$/u.test($from.nodeBefore?.text ?? "");
}

/** The slash menu, with Scribe's own items, and the field in which an object is edited. */
export function InlineTools({ objects }: { objects: InlineObjects }) {
  const editor = objects.editor();
  const items = () => [
    ...getDefaultReactSlashMenuItems(editor).filter(
      ({ title }) => title !== editor.dictionary.slash_menu.emoji.title,
    ),
    {
      title: "Footnote",
      subtext: "A numbered note",
      aliases: ["note", "endnote"],
      group: "Insert",
      icon: <IconSuperscript size={18} />,
      onItemClick: () => insertFootnote(editor.prosemirrorView, ""),
    },
    {
      title: "Image",
      subtext: "From a file; you can also drop or paste one",
      aliases: ["picture", "figure", "photo"],
      group: "Insert",
      icon: <IconPhoto size={18} />,
      onItemClick: () => chooseImages(editor.prosemirrorView, objects.images),
    },
  ];
  return (
    <>
      <SuggestionMenuController
        triggerCharacter="/"
        shouldOpen={asksForMenu}
        getItems={async (query) => filterSuggestionItems(items(), query)}
      />
      <ObjectEditor editor={editor} editing={objects.editing} />
    </>
  );
}
