import "./proofreading.css";
import { Menu } from "@mantine/core";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";

export function SlipMenu() {
  const { proofreading } = useEvidence();
  const offered = useObserved(proofreading.offered);
  if (!offered) return null;
  const { slip, left, bottom, isByKeyboard, fix, returnToText } = offered;
  const { unknownWord } = slip;
  function close() {
    proofreading.offered.set(undefined);
    returnToText();
  }

  // A click on a word also places the caret there, so the focus stays in the text.
  return (
    <Menu
      opened
      position="bottom-start"
      offset={4}
      trapFocus={isByKeyboard}
      // Otherwise the key that opened it would close it.
      clickOutsideEvents={isByKeyboard ? ["mousedown", "touchstart"] : ["mousedown", "touchstart", "keydown"]}
      returnFocus={false}
      onClose={close}
    >
      <Menu.Target>
        <button
          className="slip-anchor"
          tabIndex={-1}
          aria-label="Spelling and grammar"
          style={{ left, top: bottom }}
        />
      </Menu.Target>
      <Menu.Dropdown maw={300}>
        <Menu.Label>{slip.message}</Menu.Label>
        {slip.fixes.map((text) => (
          <Menu.Item key={text} fw={560} onClick={() => fix(text)}>
            {text.trim() || "Remove"}
          </Menu.Item>
        ))}
        {unknownWord && (
          <Menu.Item onClick={() => void proofreading.learn(unknownWord)}>Add to dictionary</Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
