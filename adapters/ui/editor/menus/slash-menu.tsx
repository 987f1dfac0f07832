import { filterSuggestionItems, SuggestionMenu } from "@blocknote/core/extensions";
import { getDefaultReactSlashMenuItems, SuggestionMenuController } from "@blocknote/react";
import { IconPhoto, IconSuperscript } from "@tabler/icons-react";
import type { Transaction } from "prosemirror-state";
import { useEffect } from "react";
import { chooseImages } from "../inline/add-images.ts";
import type { InlineObjects } from "../inline/inline-objects.ts";
import { insertFootnote } from "../inline/object-editing.ts";

/** Not within a word or an address: "and/or" and then Enter would make a list, and take "/or" away. */
function asksForMenu({ selection: { $from } }: Transaction): boolean {
  const { type } = $from.parent;
  if (type.isInGroup("tableContent") || type.spec.code) return false;
  return !/[\p{L}\p{N}:/]$/u.test($from.nodeBefore?.text ?? "");
}

function itemsFor(objects: InlineObjects, query: string) {
  // A slash with a space after it is prose.
  if (/^\s/.test(query)) return [];
  const editor = objects.editor();
  const items = [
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
  return filterSuggestionItems(items, query);
}

/**
 * An open menu takes Enter, and a choice deletes all that lies between the slash and the caret. So it closes
 * once it has nothing to offer, or the caret moves other than by typing.
 */
function closeWhenUnwanted(objects: InlineObjects): () => void {
  const editor = objects.editor();
  const menu = editor.getExtension(SuggestionMenu)!;
  let previous = editor.prosemirrorState;
  return editor.onSelectionChange(() => {
    const { doc, selection } = editor.prosemirrorState;
    const grown = doc.content.size - previous.doc.content.size;
    const isTyped = selection.head - previous.selection.to === grown;
    previous = editor.prosemirrorState;
    const { show, query = "" } = menu.store.state ?? {};
    if (show && (!isTyped || itemsFor(objects, query).length === 0)) menu.closeMenu();
  });
}

/** BlockNote's menu, with Scribe's own items. */
export function SlashMenu({ objects }: { objects: InlineObjects }) {
  useEffect(() => closeWhenUnwanted(objects), [objects]);
  return (
    <SuggestionMenuController
      triggerCharacter="/"
      shouldOpen={asksForMenu}
      getItems={async (query) => itemsFor(objects, query)}
    />
  );
}
