import type { WindowFeatures } from "../../../application/window/features.ts";
import { focusSheets } from "../library/reader/focus-sheets.ts";
import type { Command } from "./command.ts";

const openSource = ({ library }: WindowFeatures) => library.sourceReader.current.get();
const whileReading = { isAvailable: (features: WindowFeatures) => openSource(features) !== undefined };
const whilePaged = { isAvailable: (features: WindowFeatures) => openSource(features)?.hasPages ?? false };

/** The open source, if the focus is in it, or still on the row that opened it. */
export const focusedSource = (features: WindowFeatures) =>
  document.activeElement?.closest(".reader, .source-list") ? openSource(features) : undefined;

/** Selected words are what the writer means to find, as in the draft. */
export function findInSource(features: WindowFeatures): void {
  const selected = features.library.sourceReader.selection.get()?.quote;
  openSource(features)?.finder.open(selected && selected.length <= 100 ? selected : undefined);
}

export const READER_COMMANDS: Command[] = [
  {
    label: "Go between the source and the draft",
    keys: "F6",
    ...whileReading,
    run: ({ activeDocument }) =>
      document.activeElement?.closest(".reader") ? activeDocument.draft?.focus() : focusSheets(),
  },
  { label: "Find in the source", ...whileReading, run: findInSource },
  {
    label: "Contents of the source",
    ...whileReading,
    run: (features) => openSource(features)?.showsContents.set(true),
  },
  {
    label: "Switch between the source's pages and its text",
    ...whilePaged,
    run: (features) => openSource(features)?.switchView(),
  },
  { label: "Close the source", ...whileReading, run: ({ library }) => library.sourceReader.close() },
];
