import { Button, type ButtonProps } from "@mantine/core";
import { useState } from "react";

type ActionProps = ButtonProps & { onClick: () => void; onBlur?: () => void };

export const Action = (props: ActionProps) => <Button size="compact-sm" fz="xs" variant="light" {...props} />;

export const QuietAction = (props: ActionProps) => (
  <Action variant="subtle" color="gray" c="dimmed" {...props} />
);

/** Takes two presses where it has a warning to give, since what it discards cannot be had back. */
export function DiscardAction({ warning, onClick, children }: ActionProps & { warning: string | undefined }) {
  const [isArmed, setIsArmed] = useState(false);
  return (
    <QuietAction
      c={isArmed ? "var(--danger)" : "dimmed"}
      onBlur={() => setIsArmed(false)}
      onClick={() => (warning && !isArmed ? setIsArmed(true) : onClick())}
    >
      {isArmed ? warning : children}
    </QuietAction>
  );
}
