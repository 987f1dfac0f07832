import { Group, Popover, Text } from "@mantine/core";
import { useState } from "react";
import type { Trashed } from "../../../domain/library/trash.ts";
import { PlainButton, QuietAction } from "../controls/actions.tsx";

const GOES_WITH_IT: Record<Trashed["kind"], string> = {
  document: "with its history, its suggestions and any original file that no other document came from",
  source: "with its original file",
  project: "with all of its documents, sources and history",
};

/** Asks first, with the focus on the answer that keeps the work. */
export function EraseButton({
  kind,
  name,
  onErase,
}: Pick<Trashed, "kind" | "name"> & { onErase: () => void }) {
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);

  return (
    <Popover opened={isAsking} onDismiss={close} width={300} position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <QuietAction aria-label={`Delete for ever: ${name}`} onClick={() => setIsAsking(!isAsking)}>
          Delete for ever…
        </QuietAction>
      </Popover.Target>
      <Popover.Dropdown>
        <Text size="sm" style={{ overflowWrap: "anywhere" }}>
          Delete “<bdi>{name}</bdi>”, {GOES_WITH_IT[kind]}?
        </Text>
        <Text size="xs" c="dimmed" mt={6}>
          This cannot be undone. Earlier backups still hold it until they are replaced.
        </Text>
        {/* Mantine's attribute keeps Escape from closing the trash as well. */}
        <Group gap={6} mt="sm" justify="end">
          <PlainButton data-autofocus data-mantine-stop-propagation onClick={close}>
            Keep it
          </PlainButton>
          <PlainButton
            c="var(--danger)"
            data-mantine-stop-propagation
            onClick={() => {
              close();
              onErase();
            }}
          >
            Delete for ever
          </PlainButton>
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
