import type { WindowFeatures } from "../../../application/window/features.ts";
import { SETTINGS_SECTIONS } from "../frame/settings/sections.ts";
import type { Command } from "./command.ts";
import { DOCUMENT_COMMANDS, PROJECT_COMMANDS } from "./library-commands.ts";
import { PARTNER_COMMANDS } from "./partner-commands.ts";
import { findInSource, focusedSource, READER_COMMANDS } from "./reader-commands.ts";

const isIn = (selector: string) => (event: KeyboardEvent) =>
  (event.target as Element).closest(selector) !== null;

const isFinding = (features: WindowFeatures) =>
  focusedSource(features)?.finder.isOpen.get() ?? features.manuscript.finder.scope.get() !== undefined;

const stepMatch = (to: "next" | "previous") => (features: WindowFeatures) =>
  (focusedSource(features) ?? features.manuscript).finder.step(to);

const FIND_COMMANDS: Command[] = [
  {
    label: "Find and replace",
    keys: "mod+F",
    run: (features) =>
      focusedSource(features) ? findInSource(features) : features.manuscript.finder.open("document"),
  },
  {
    label: "Find and replace in the project",
    keys: "mod+shift+F",
    run: ({ manuscript }) => manuscript.finder.open("project"),
  },
  {
    label: "Next match",
    keys: "mod+G",
    repeats: true,
    isAvailable: isFinding,
    run: stepMatch("next"),
  },
  {
    label: "Previous match",
    keys: "mod+shift+G",
    repeats: true,
    isAvailable: isFinding,
    run: stepMatch("previous"),
  },
];

const onSelected = {
  isAvailable: ({ suggestion }: WindowFeatures) => suggestion.review.selected !== undefined,
  yields: isIn("input, textarea:not(.suggestion-preview *)"),
};

const REVIEW_COMMANDS: Command[] = [
  { label: "Next suggestion", keys: "F8", repeats: true, run: ({ suggestion }) => suggestion.review.step(1) },
  {
    label: "Previous suggestion",
    keys: "shift+F8",
    repeats: true,
    run: ({ suggestion }) => suggestion.review.step(-1),
  },
  {
    label: "Accept the suggestion",
    keys: "mod+Enter",
    ...onSelected,
    run: ({ suggestion }) => suggestion.review.settle("accept"),
  },
  {
    label: "Dismiss the suggestion",
    keys: "mod+shift+Enter",
    ...onSelected,
    run: ({ suggestion }) => suggestion.review.settle("dismiss"),
  },
];

const PROVENANCE_COMMANDS: Command[] = [
  { label: "Show or hide provenance", run: ({ evidence: { evidence } }) => evidence.provenance.toggle() },
  {
    label: "Show the passage behind the words",
    keys: "F9",
    isAvailable: ({ evidence: { evidence } }) => evidence.provenance.isOn.get(),
    run: ({ evidence: { evidence } }) => evidence.provenance.askedAtCaret.emit(),
  },
];

const WINDOW_COMMANDS: Command[] = [
  {
    label: "Command palette",
    keys: "mod+K",
    // With words selected, the editor makes a link of them.
    yields: (event) => isIn(".bn-editor")(event) && !getSelection()?.isCollapsed,
    isAvailable: ({ layout }) => layout.dialog.get() !== "palette",
    run: ({ layout }) => layout.dialog.set("palette"),
  },
  {
    label: "Undo what the notice reports",
    keys: "mod+Z",
    // Text has an undo history of its own.
    yields: isIn("input, textarea, [contenteditable=true]"),
    isAvailable: ({ alerts }) => alerts.offered.get()?.label === "Undo",
    run: ({ alerts }) => alerts.takeOffer(),
  },
  { label: "Keyboard shortcuts", keys: "mod+/", run: ({ layout }) => layout.dialog.set("shortcuts") },
  {
    label: "Focus mode",
    keys: "mod+.",
    run: ({ layout }) => layout.isFocusMode.set(!layout.isFocusMode.get()),
  },
  {
    label: "Show or hide the library",
    keys: "mod+[",
    run: ({ layout }) => layout.togglePanel("showsLibrary"),
  },
  {
    label: "Show or hide the partner",
    keys: "mod+]",
    run: ({ layout }) => layout.togglePanel("showsPartner"),
  },
  { label: "Larger text", run: ({ layout }) => layout.growText(1) },
  { label: "Smaller text", run: ({ layout }) => layout.growText(-1) },
  { label: "Light theme", run: ({ preferences }) => preferences.update({ theme: "light" }) },
  { label: "Dark theme", run: ({ preferences }) => preferences.update({ theme: "dark" }) },
  { label: "Follow the system's theme", run: ({ preferences }) => preferences.update({ theme: "auto" }) },
  {
    label: "Back up now",
    run({ data, layout }) {
      layout.settingsSection.set("Data");
      return data.maintenance.backUp();
    },
  },
  ...Object.keys(SETTINGS_SECTIONS).map((name): Command => ({
    label: `Settings: ${name}`,
    run: ({ layout }) => layout.settingsSection.set(name),
  })),
];

const HISTORY_COMMAND: Command = { label: "History", run: ({ manuscript }) => manuscript.history.open() };

export const COMMAND_GROUPS: Record<string, Command[]> = {
  Find: FIND_COMMANDS,
  Documents: [...DOCUMENT_COMMANDS, HISTORY_COMMAND],
  Source: READER_COMMANDS,
  Suggestions: [...REVIEW_COMMANDS, ...PROVENANCE_COMMANDS],
  Partner: PARTNER_COMMANDS,
  Projects: PROJECT_COMMANDS,
  Window: WINDOW_COMMANDS,
};

export const availableCommands = (features: WindowFeatures): Command[] =>
  Object.values(COMMAND_GROUPS)
    .flat()
    .filter(({ isAvailable }) => isAvailable?.(features) ?? true);
