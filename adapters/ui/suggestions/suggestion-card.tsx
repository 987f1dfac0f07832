import { Button, Group } from "@mantine/core";
import { memo, useEffect, useRef } from "react";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { useWorkspace } from "../services.ts";
import { readable, WordDiff } from "./word-diff.tsx";
import { ReplyAndPin } from "../conversation/card-actions.tsx";
import { MessageList } from "../conversation/message-list.tsx";
import { DismissReason } from "./dismiss-reason.tsx";

interface SuggestionCardProps {
  suggestion: Suggestion;
  isSelected: boolean;
}

export const SuggestionCard = memo(function SuggestionCard({ suggestion, isSelected }: SuggestionCardProps) {
  const { inbox, partner } = useWorkspace();
  const { id, kind, title, body, anchor, replacement, evidence } = suggestion;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isSelected) card.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);

  return (
    <article ref={card} className="suggestion-card" aria-label={title} data-selected={isSelected}>
      <button
        className="suggestion-title"
        aria-pressed={isSelected}
        onClick={() => inbox.selectedId.set(isSelected ? undefined : id)}
      >
        <span>{title}</span>
        <small>{kind}</small>
      </button>
      <p className="suggestion-words" dir="auto">
        {kind === "edit" && <WordDiff original={anchor.quote} replacement={replacement} />}
        {kind === "insert" && <ins className="added-words">{replacement}</ins>}
        {kind === "note" && <q>{readable(anchor.quote)}</q>}
      </p>
      {body && <p dir="auto">{body}</p>}
      {evidence.map(({ source, quote }) => (
        <figure key={source + quote}>
          <blockquote dir="auto">{quote}</blockquote>
          <figcaption>{source}</figcaption>
        </figure>
      ))}
      <MessageList suggestionId={id} />
      <Group gap={6} className="suggestion-actions">
        <Button size="compact-sm" fz="xs" variant="light" onClick={() => partner.accept(suggestion)}>
          Accept
        </Button>
        <Button
          size="compact-sm"
          fz="xs"
          variant="subtle"
          color="gray"
          c="dimmed"
          onClick={() => partner.dismiss(suggestion)}
        >
          Dismiss
        </Button>
        <DismissReason onDismiss={(reason) => partner.dismiss(suggestion, reason)} />
        <ReplyAndPin suggestion={suggestion} />
      </Group>
    </article>
  );
});
