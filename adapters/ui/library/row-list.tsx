import type { ComponentProps, KeyboardEvent } from "react";

/** One stop for Tab, however long the list: the arrow keys, Home and End move among its rows. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>(".library-row")];
  const at = rows.indexOf(event.target as HTMLElement);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[event.key];
  if (at < 0 || next === undefined || event.altKey) return;
  event.preventDefault();
  rows[next]?.focus();
}

export function RowList(props: ComponentProps<"ul">) {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from its buttons
  return <ul className="bare-list" onKeyDown={moveFocus} {...props} />;
}
