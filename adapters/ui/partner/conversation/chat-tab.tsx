import { useObserved } from "../../controls/use-observed.ts";
import { usePartner } from "../context.ts";
import { MessageList } from "./message-list.tsx";

export function ChatTab() {
  const isEmpty = useObserved(usePartner().chat.messages).length === 0;
  return (
    <div className="chat" data-empty={isEmpty}>
      {isEmpty && (
        <p className="hint">
          Ask about the whole piece, or select some words first to ask about those. Asking does not start the
          partner, and any wording that it proposes arrives as a suggestion.
        </p>
      )}
      <MessageList />
    </div>
  );
}
