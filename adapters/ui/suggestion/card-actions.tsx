import { Group } from "@mantine/core";
import { IconChevronDown, IconMessage, IconPin, IconPinFilled } from "@tabler/icons-react";
import { useRef, useState } from "react";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { Action, QuietAction } from "../controls/actions.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useSuggestion } from "./context.ts";
import { DismissReason } from "./dismiss-reason.tsx";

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
          {/* A note changes nothing, so there is nothing in it to accept. */}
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
