import { Group, TextInput } from "@mantine/core";
import { IconChevronDown, IconMessage, IconPin, IconPinFilled } from "@tabler/icons-react";
import { useEffect, useRef, useState } from "react";
import { MAX_ENTRY_CHARACTERS } from "../../../domain/library/project-lists.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { Action, QuietAction } from "../controls/actions.tsx";
import { onSubmit } from "../controls/enter-key.ts";
import { IconButton } from "../controls/icon-button.tsx";
import { useSuggestion } from "./context.ts";

export function CardActions({ suggestion }: { suggestion: Suggestion }) {
  const { host, chat, cards } = useSuggestion();
  const { id: suggestionId, isPinned } = suggestion;
  const [asksWhy, setAsksWhy] = useState(false);
  const dismissButton = useRef<HTMLButtonElement>(null);

  function stopAsking() {
    setAsksWhy(false);
    dismissButton.current?.focus();
  }

  return (
    <>
      <Group gap={0} className="suggestion-actions">
        <Action me={6} onClick={() => cards.accept(suggestion)}>
          Accept
        </Action>
        <QuietAction ref={dismissButton} onClick={() => cards.dismiss(suggestion)}>
          Dismiss
        </QuietAction>
        <IconButton label="Say why not" icon={IconChevronDown} onClick={() => setAsksWhy(!asksWhy)} />
        <Group gap={0} ms="auto">
          <IconButton label="Reply" icon={IconMessage} onClick={() => chat.replyTo(suggestion)} />
          <IconButton
            label={isPinned ? "Unpin" : "Pin, so that the partner cannot change it"}
            icon={isPinned ? IconPinFilled : IconPin}
            onClick={() => void host.ask("suggestion.pin", { suggestionId, isPinned: !isPinned })}
          />
        </Group>
      </Group>
      {asksWhy && (
        <DismissReason onDismiss={(reason) => cards.dismiss(suggestion, reason)} onCancel={stopAsking} />
      )}
    </>
  );
}

interface DismissReasonProps {
  onDismiss: (reason: string) => void;
  onCancel: () => void;
}

function DismissReason({ onDismiss, onCancel }: DismissReasonProps) {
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
