/** Runs in the page. On macOS Home and End only scroll; the journeys mean them as other systems do. */
export function moveCaretOnHomeAndEnd() {
  addEventListener("keydown", (event) => {
    const direction = { Home: "backward", End: "forward" }[event.key];
    if (!direction || event.defaultPrevented) return;
    if (!event.target.isContentEditable && !event.target.matches("input, textarea")) return;
    event.preventDefault();
    const reach = event.metaKey || event.ctrlKey ? "documentboundary" : "lineboundary";
    getSelection().modify(event.shiftKey ? "extend" : "move", direction, reach);
  });
}
