import { ActionIcon, Button, Popover, TextInput } from "@mantine/core";
import { IconChevronDown } from "@tabler/icons-react";
import { useState } from "react";
import { MAX_ENTRY_CHARACTERS } from "../../../domain/project/lists.ts";

export function DismissReason({ onDismiss }: { onDismiss: (reason: string) => void }) {
  const [reason, setReason] = useState("");
  return (
    <Popover position="bottom-end" width={280} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          size="sm"
          ml={-8}
          variant="subtle"
          color="gray"
          c="dimmed"
          aria-label="Say why not"
          title="Say why not"
        >
          <IconChevronDown size={14} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            onDismiss(reason);
          }}
        >
          <TextInput
            size="xs"
            label="Why not?"
            description="Your reason becomes a house rule, which you can change in Settings."
            maxLength={MAX_ENTRY_CHARACTERS}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
          <Button type="submit" size="xs" mt="xs" disabled={!reason.trim()}>
            Dismiss and remember
          </Button>
        </form>
      </Popover.Dropdown>
    </Popover>
  );
}
