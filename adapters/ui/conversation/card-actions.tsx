import { Group } from "@mantine/core";
import { IconMessage, IconPin, IconPinFilled } from "@tabler/icons-react";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { IconButton } from "../controls/icon-button.tsx";
import { useWorkspace } from "../services.ts";

export function ReplyAndPin({ suggestion }: { suggestion: Suggestion }) {
  const { chat, partner } = useWorkspace();
  return (
    <Group gap={0} ms="auto">
      <IconButton label="Reply" icon={IconMessage} onClick={() => chat.replyTo(suggestion)} />
      <IconButton
        label={suggestion.isPinned ? "Unpin" : "Pin, so that the partner cannot change it"}
        icon={suggestion.isPinned ? IconPinFilled : IconPin}
        onClick={() => void partner.pin(suggestion, !suggestion.isPinned)}
      />
    </Group>
  );
}
