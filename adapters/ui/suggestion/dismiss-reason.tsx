import { Group, TextInput } from "@mantine/core";
import { useEffect, useRef, useState } from "react";
import { MAX_ENTRY_CHARACTERS } from "../../../domain/library/project-lists.ts";
import { Action, QuietAction } from "../controls/actions.tsx";
import { onSubmit } from "../controls/enter-key.ts";

interface DismissReasonProps {
  onDismiss: (reason: string) => void;
  onCancel: () => void;
}

export function DismissReason({ onDismiss, onCancel }: DismissReasonProps) {
  const [reason, setReason] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <form className="dismiss-reason" onSubmit={onSubmit(() => onDismiss(reason))}>
      <TextInput
        ref={field}
        size="xs"
        label="Why not?"
        description="Your reason becomes a house rule, which you can change in Settings."
        maxLength={MAX_ENTRY_CHARACTERS}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
        onKeyDown={({ key }) => key === "Escape" && onCancel()}
      />
      <Group gap={6} mt="xs">
        <Action type="submit" disabled={!reason.trim()}>
          Dismiss and remember
        </Action>
        <QuietAction onClick={onCancel}>Cancel</QuietAction>
      </Group>
    </form>
  );
}
