import { Menu } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import { useEffect, useRef, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { MAX_NAME_CHARACTERS } from "../../../domain/library/name.ts";

interface ItemRowProps extends ComponentProps<"li"> {
  /** The part of its name that can be changed. */
  name: string;
  /** What a screen reader calls it, where the children are in pieces. */
  label?: string;
  isCurrent: boolean;
  isTabStop: boolean;
  children: ReactNode;
  open: () => void;
  rename: (name: string) => void;
  trash: () => void;
  move?: (by: 1 | -1) => void;
  saveOriginal?: (() => void) | undefined;
  showReport?: (() => void) | undefined;
}

/** A document or a source in the library. Its menu exists only while it is open, so a long list stays light. */
export function ItemRow({
  name,
  label,
  isCurrent,
  isTabStop,
  children,
  open,
  rename,
  trash,
  move,
  saveOriginal,
  showReport,
  ...item
}: ItemRowProps) {
  const [mode, setMode] = useState<"menu" | "renaming">();
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);

  function onKeyDown({ key, altKey }: KeyboardEvent) {
    if (key === "F2") setMode("renaming");
    if (key === "Delete") trash();
    if (altKey && (key === "ArrowUp" || key === "ArrowDown")) move?.(key === "ArrowUp" ? -1 : 1);
  }

  function finishRenaming(typed: string) {
    setMode(undefined);
    if (typed.trim() && typed !== name) rename(typed);
  }

  const menuButton = (
    <button
      className="library-more"
      aria-label="Rename, move or trash"
      onClick={() => setMode(mode ? undefined : "menu")}
    >
      <IconDots size={15} aria-hidden />
    </button>
  );
  return (
    <li className="library-item" data-mode={mode} {...item} draggable={item.draggable && !mode}>
      <button
        ref={row}
        className="library-row"
        aria-label={label}
        aria-current={isCurrent}
        tabIndex={isTabStop ? 0 : -1}
        onClick={open}
        onDoubleClick={() => setMode("renaming")}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => {
          event.preventDefault();
          setMode("menu");
        }}
      >
        {children}
      </button>
      {mode === "renaming" && (
        <NameField name={name} finish={finishRenaming} leave={() => row.current?.focus()} />
      )}
      {mode === "menu" ? (
        <Menu
          opened
          position="bottom-end"
          returnFocus={false}
          onClose={() => setMode((now) => (now === "menu" ? undefined : now))}
        >
          <Menu.Target>{menuButton}</Menu.Target>
          <Menu.Dropdown onKeyDown={({ key }) => key === "Escape" && row.current?.focus()}>
            <Menu.Item onClick={() => setMode("renaming")}>Rename</Menu.Item>
            {move && <Menu.Item onClick={() => move(-1)}>Move up</Menu.Item>}
            {move && <Menu.Item onClick={() => move(1)}>Move down</Menu.Item>}
            {saveOriginal && <Menu.Item onClick={saveOriginal}>Save the original file…</Menu.Item>}
            {showReport && <Menu.Item onClick={showReport}>What changed in conversion</Menu.Item>}
            <Menu.Item onClick={trash}>Move to the trash</Menu.Item>
          </Menu.Dropdown>
        </Menu>
      ) : (
        menuButton
      )}
    </li>
  );
}

/** Leaving the field keeps what was typed. Escape puts the old name back first. */
function NameField({
  name,
  finish,
  leave,
}: {
  name: string;
  finish: (typed: string) => void;
  leave: () => void;
}) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), []);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.nativeEvent.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") event.currentTarget.value = name;
    leave();
  }

  return (
    <input
      ref={field}
      className="library-name"
      aria-label="Name"
      dir="auto"
      maxLength={MAX_NAME_CHARACTERS}
      defaultValue={name}
      onKeyDown={onKeyDown}
      onBlur={(event) => finish(event.target.value)}
    />
  );
}
