import { ActionIcon, Tooltip } from "@mantine/core";
import type { Icon } from "@tabler/icons-react";

interface IconButtonProps {
  label: string;
  icon: Icon;
  onClick: () => void;
}

export function IconButton({ label, icon: Glyph, onClick }: IconButtonProps) {
  return (
    <Tooltip label={label} openDelay={400} fz="xs">
      <ActionIcon variant="subtle" color="gray" c="dimmed" size={26} aria-label={label} onClick={onClick}>
        <Glyph size={17} stroke={1.6} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}
