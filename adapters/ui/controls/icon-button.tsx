import { ActionIcon, Tooltip } from "@mantine/core";
import type { Icon } from "@tabler/icons-react";

interface IconButtonProps {
  label: string;
  icon: Icon;
  /** Makes it a switch. */
  isPressed?: boolean;
  /** Every one of a run of quick clicks counts, where other buttons take only the first. */
  repeats?: boolean;
  onClick: () => void;
}

export function IconButton({ label, icon: Glyph, isPressed, repeats, onClick }: IconButtonProps) {
  return (
    <Tooltip label={label} openDelay={400} fz="xs">
      <ActionIcon
        {...(isPressed ? { variant: "light" } : { variant: "subtle", color: "gray", c: "dimmed" })}
        aria-pressed={isPressed}
        data-repeats={repeats}
        size={26}
        aria-label={label}
        onClick={onClick}
      >
        <Glyph size={17} stroke={1.6} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}
