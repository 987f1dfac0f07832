import type { Command } from "./command.ts";

export const PROJECT_COMMANDS: Command[] = [
  { label: "New project…", run: ({ layout }) => layout.dialog.set("new-project") },
  { label: "Rename this project…", run: ({ layout }) => layout.dialog.set("rename-project") },
  { label: "Move this project to the trash", run: ({ library }) => library.projects.trashOpen() },
  { label: "Show the trash", run: ({ layout }) => layout.dialog.set("trash") },
  { label: "Show the conversion reports", run: ({ layout }) => layout.dialog.set("reports") },
  { label: "Open the sample project", run: ({ library }) => library.projects.openSample() },
];

export const DOCUMENT_COMMANDS: Command[] = [
  { label: "New document", keys: "mod+alt+N", run: ({ library }) => library.contents.createDocument() },
  {
    label: "Next document",
    keys: "alt+PageDown",
    repeats: true,
    run: ({ library }) => library.contents.openNeighbour(1),
  },
  {
    label: "Previous document",
    keys: "alt+PageUp",
    repeats: true,
    run: ({ library }) => library.contents.openNeighbour(-1),
  },
  { label: "Rename this document…", run: ({ layout }) => layout.dialog.set("rename-document") },
  {
    label: "Move this document to the trash",
    run: ({ activeDocument, library }) => library.contents.trashDocument(activeDocument.id ?? ""),
  },
  { label: "Import documents…", run: ({ library }) => library.files.importDocuments() },
  { label: "Import a folder, or split a manuscript…", run: ({ layout }) => layout.dialog.set("import") },
  { label: "Export…", keys: "mod+shift+E", run: ({ layout }) => layout.dialog.set("export") },
  {
    label: "Print to PDF",
    run({ activeDocument, feed, library }) {
      const open = feed.documents.get().find(({ id }) => id === activeDocument.id);
      return open && library.files.export(open.title, [open.id], "pdf");
    },
  },
  {
    label: "Save this document's original file…",
    isAvailable: ({ activeDocument }) => !!activeDocument.current.get()?.document.originalPath,
    run: ({ activeDocument, library }) => library.files.saveOriginal(activeDocument.id ?? ""),
  },
  {
    label: "Insert a footnote",
    keys: "mod+alt+F",
    run: ({ activeDocument }) => activeDocument.draft?.insertFootnote(""),
  },
  {
    label: "Insert an image…",
    run: ({ activeDocument }) => activeDocument.draft?.chooseImages(),
  },
  { label: "Upload sources…", run: ({ library }) => library.files.uploadSources() },
];
