import { useState } from "react";
import { QuietAction } from "../../controls/actions.tsx";

interface DiscardActionProps {
  warning: string | undefined;
  onClick: () => void;
  children: string;
}

/** Takes two presses where it has a warning to give, since what it discards cannot be had back. */
export function DiscardAction({ warning, onClick, children }: DiscardActionProps) {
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
