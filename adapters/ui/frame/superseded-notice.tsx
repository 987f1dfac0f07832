import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { useObserved } from "../controls/use-observed.ts";
import { SaveStatus } from "../manuscript/save-status.tsx";
import { useFeatures } from "./context.ts";

/** Covers a window from which another has taken over. */
export function SupersededNotice() {
  const { data, activeDocument } = useFeatures();
  const isSuperseded = useObserved(data.presence.isSuperseded);
  const open = useObserved(activeDocument.current);
  const [isClaiming, setIsClaiming] = useState(false);

  function writeHere() {
    setIsClaiming(true);
    void data.presence.takeOver().finally(() => setIsClaiming(false));
  }

  /** The editor that had the focus is gone, if the other window wrote in this document. */
  function returnToText() {
    if (!document.activeElement?.matches("input, textarea")) activeDocument.draft?.focus();
  }

  return (
    <Modal
      opened={isSuperseded}
      onClose={() => undefined}
      onExitTransitionEnd={returnToText}
      withCloseButton={false}
      title="Scribe is open in another window"
      zIndex={1000}
      overlayProps={{ blur: 3, backgroundOpacity: 0.35 }}
    >
      {/* The focus starts on the text, so that a space typed by someone still writing presses nothing. */}
      <Stack data-autofocus tabIndex={-1} style={{ outline: "none" }}>
        <Text size="sm">One window edits at a time. You can close this one, or carry on here instead.</Text>
        <Group fz="xs" gap="xs" c="var(--ink-soft)">
          {open && <SaveStatus open={open} />}
          <Button ml="auto" loading={isClaiming} onClick={writeHere}>
            Write here
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
