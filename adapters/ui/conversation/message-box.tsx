import "./conversation.css";
import { CloseButton, Textarea } from "@mantine/core";
import { IconArrowUp, IconPlayerStop } from "@tabler/icons-react";
import { useEffect, useRef } from "react";
import { MAX_MESSAGE_CHARACTERS } from "../../../domain/conversation/message.ts";
import { IconButton } from "../controls/icon-button.tsx";
import { useObserved, useWorkspace } from "../services.ts";
import { onEnter } from "./enter-key.ts";

const PLACEHOLDERS = { selection: "Ask about these words", suggestion: "Reply to this suggestion" };

export function MessageBox() {
  const { chat, partnerTab } = useWorkspace();
  const [text, topic] = [useObserved(chat.text), useObserved(chat.topic)];
  const isAnswering = useObserved(chat.streamingId) !== undefined;
  const wantsFocus = useObserved(chat.wantsFocus);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (wantsFocus) box.current?.focus();
    chat.wantsFocus.set(false);
  }, [chat, wantsFocus]);

  async function send() {
    // A reply is answered on its card.
    if ((await chat.send()) && topic?.subject.type !== "suggestion") partnerTab.set("chat");
  }

  return (
    <div className="message-box">
      {topic && (
        <div className="message-topic">
          <q dir="auto">{topic.label}</q>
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
        placeholder={topic ? PLACEHOLDERS[topic.subject.type] : "Ask the partner"}
        variant="unstyled"
        dir="auto"
        autosize
        maxRows={8}
        maxLength={MAX_MESSAGE_CHARACTERS}
        value={text}
        onChange={({ target }) => chat.text.set(target.value)}
        onFocus={() => chat.noteSelection()}
        onKeyDown={onEnter(() => isAnswering || void send())}
      />
      {isAnswering ? (
        <IconButton label="Stop the answer" icon={IconPlayerStop} onClick={() => void chat.cancel()} />
      ) : (
        <IconButton label="Send" icon={IconArrowUp} onClick={() => void send()} />
      )}
    </div>
  );
}
