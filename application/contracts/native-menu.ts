import { z } from "zod";

/** One of the window's commands, as a menu bar shows it. */
export const MenuEntry = z.object({
  label: z.string(),
  menu: z.string(),
  /** Such as "mod+shift+F". The page handles the keys; the menu only shows them. */
  keys: z.string().optional(),
});
export type MenuEntry = z.infer<typeof MenuEntry>;

/** The desktop shell's menu bar. The page says what is in it, so each command is written once. */
export interface NativeMenu {
  show(entries: MenuEntry[]): void;
  /** Hears an entry's label, or "Undo" or "Redo". */
  onChoice(listener: (label: string) => void): () => void;
}
