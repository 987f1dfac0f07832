/** A key that travels further than a long document is drawn, so that the browser cannot follow it. */
export interface LongMove {
  reach: "page" | "document";
  direction: -1 | 1;
  caret: "stays" | "moves" | "selects";
}

type Keys = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

const DIRECTIONS: Record<string, -1 | 1> = {
  PageUp: -1,
  PageDown: 1,
  Home: -1,
  End: 1,
  ArrowUp: -1,
  ArrowDown: 1,
};

/** What the platform's own text fields do with the key. */
export function longMoveFor(
  { key, shiftKey, ctrlKey, metaKey, altKey }: Keys,
  isMac: boolean,
): LongMove | undefined {
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  const held = [ctrlKey && "Control", metaKey && "Meta", altKey && "Alt"].filter(Boolean).join("+");
  const move = (reach: LongMove["reach"], caret: LongMove["caret"]): LongMove => ({
    reach,
    direction,
    caret: shiftKey ? "selects" : caret,
  });

  if (key.startsWith("Page")) return held === "" ? move("page", isMac ? "stays" : "moves") : undefined;
  // With Shift, these arrows are BlockNote's keys for moving a block.
  if (key.startsWith("Arrow"))
    return isMac && held === "Meta" && !shiftKey ? move("document", "moves") : undefined;
  if (isMac) return held === "" ? move("document", "stays") : undefined;
  return held === "Control" ? move("document", "moves") : undefined;
}
