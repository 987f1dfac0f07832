import { Loader } from "@mantine/core";
import { memo } from "react";
import type { Message } from "../../../../domain/partner/message.ts";
import { TextAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";
import { ModelText } from "./model-text.tsx";

const MessageView = memo(function MessageView({
  message,
  isStreaming,
  onRetry,
}: {
  message: Message;
  isStreaming: boolean;
  onRetry: (() => void) | undefined;
}) {
  const { author, text, about, problem } = message;
  if (!text && !problem && !isStreaming) return null;
  return (
    <li
      className="message stack"
      data-author={author}
      aria-label={author === "writer" ? "You" : "Partner"}
      aria-busy={isStreaming}
    >
      {about && (
        <q className="message-about clamped" dir="auto">
          {about}
        </q>
      )}
      {author === "writer" ? <p dir="auto">{text}</p> : text && <ModelText text={text} />}
      {isStreaming && <Loader type="dots" size={18} color="gray" aria-hidden />}
      {problem && (
        <p className="hint">
          {problem} {onRetry && <TextAction onClick={onRetry}>Retry</TextAction>}
        </p>
      )}
    </li>
  );
});

/** The whole conversation, or only the part that is about one suggestion. */
export function MessageList({ suggestionId }: { suggestionId?: string }) {
  const { chat } = usePartner();
  const streamingId = useObserved(chat.streamingId);
  const messages = useObserved(chat.messages)
    .filter((message) => !suggestionId || message.suggestionId === suggestionId)
    .map((message) => (suggestionId ? { ...message, about: undefined } : message));
  if (messages.length === 0) return null;

  return (
    <ol className="message-list stack bare-list" aria-label={suggestionId ? "Replies" : "Conversation"}>
      {messages.map((message) => (
        <MessageView
          key={message.id}
          message={message}
          isStreaming={message.id === streamingId}
          onRetry={chat.canRetry(message) ? chat.retry : undefined}
        />
      ))}
    </ol>
  );
}
