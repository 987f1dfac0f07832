import "./conversation.css";
import { CloseButton, Textarea, UnstyledButton } from "@mantine/core";
import { IconArrowUp, IconPlayerStop } from "@tabler/icons-react";
import { useEffect, useRef } from "react";
import { MAX_MESSAGE_CHARACTERS } from "../../../../domain/partner/message.ts";
import { COMMANDS, parseCommand } from "../../../../domain/partner/workflow/command.ts";
import { onEnter } from "../../controls/enter-key.ts";
import { IconButton } from "../../controls/icon-button.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";

const PLACEHOLDERS = { selection: "Ask about these words", suggestion: "Reply to this suggestion" };

export function MessageBox() {
  const { host, chat, planning, layout } = usePartner();
  const { plan, isWorking } = useObserved(planning.state);
  const isPlanning = plan.workflow.phase !== "idle";
  const [text, topic] = [useObserved(chat.text), useObserved(chat.topic)];
  // A workflow's own remarks stream too, but the writer may speak over those.
  const isAnswering = useObserved(chat.streamingId) !== undefined && !isWorking;
  const wantsFocus = useObserved(chat.wantsFocus);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (wantsFocus) box.current?.focus();
    chat.wantsFocus.set(false);
  }, [chat, wantsFocus]);

  async function send() {
    const isForPlan = parseCommand(text) !== undefined || (isPlanning && !topic);
    if (!(await chat.send())) return;
    if (isForPlan) layout.partnerTab.set("Plan");
    // A reply is answered on its card.
    else if (topic?.subject.type !== "suggestion") layout.partnerTab.set("Chat");
  }

  return (
    <div className="message-box">
      <CommandHints text={text} />
      {topic && (
        <div className="message-topic">
          <q className="message-about clamped" dir="auto">
            {topic.label}
          </q>
          <CloseButton
            size="xs"
            aria-label="Ask about the whole piece instead"
            onClick={() => chat.dropTopic()}
          />
        </div>
      )}
      <Textarea
        ref={box}
        aria-label="Message to the partner"
        placeholder={
          topic
            ? PLACEHOLDERS[topic.subject.type]
            : isPlanning
              ? "Answer, or say what to change"
              : "Ask the partner, or type /"
        }
        variant="unstyled"
        dir="auto"
        maxLength={MAX_MESSAGE_CHARACTERS}
        value={text}
        onChange={({ target }) => chat.text.set(target.value)}
        onFocus={() => chat.noteSelection()}
        onKeyDown={onEnter(() => isAnswering || void send())}
      />
      {isAnswering ? (
        <IconButton
          label="Stop the answer"
          icon={IconPlayerStop}
          onClick={() => void host.ask("conversation.cancel", null)}
        />
      ) : (
        <IconButton label="Send" icon={IconArrowUp} onClick={() => void send()} />
      )}
    </div>
  );
}

/** The commands that what has been typed so far could become. */
function CommandHints({ text }: { text: string }) {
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
