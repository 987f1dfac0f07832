import { UnstyledButton } from "@mantine/core";
import { COMMANDS } from "../../../../domain/partner/workflow/command.ts";
import { usePartner } from "../context.ts";

/** The commands that what has been typed so far could become. */
export function CommandHints({ text }: { text: string }) {
  const { chat } = usePartner();
  const choose = (command: string) => {
    chat.text.set(`${command} `);
    chat.wantsFocus.set(true);
  };
  return Object.values(COMMANDS)
    .filter(({ command }) => text && command.startsWith(text.toLowerCase()))
    .map(({ command, promise }) => (
      <UnstyledButton key={command} className="command-hint" onClick={() => choose(command)}>
        {command} <span className="hint">{promise}</span>
      </UnstyledButton>
    ));
}
