import { memo, useEffect, useRef } from "react";
import { quoteOf } from "../../../domain/manuscript/anchor/anchor.ts";
import { ON_DEVICE_CHECKER } from "../../../domain/suggestion/author.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { readable, WordDiff } from "../controls/word-diff.tsx";
import { QuotedEvidence } from "../evidence/quoted-evidence.tsx";
import { MessageList } from "../partner/conversation/message-list.tsx";
import { ModelText } from "../partner/conversation/model-text.tsx";
import { CardActions } from "./card-actions.tsx";
import { useSuggestion } from "./context.ts";

interface SuggestionCardProps {
  suggestion: Suggestion;
  isSelected: boolean;
}

function bylineOf({ author, kind, rewording }: Suggestion): string {
  if (author.kind === "check") return author.name === ON_DEVICE_CHECKER.name ? "On-device" : "Built-in";
  return rewording === undefined ? kind : "Your wording";
}

export const SuggestionCard = memo(function SuggestionCard({ suggestion, isSelected }: SuggestionCardProps) {
  const { inbox } = useSuggestion();
  const { id, kind, title, body, anchor, replacement, rewording, footnoteQuote, evidence } = suggestion;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isSelected) card.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);

  return (
    <article ref={card} className="card suggestion-card" aria-label={title} data-selected={isSelected}>
      <button
        className="suggestion-title"
        aria-pressed={isSelected}
        onClick={() => inbox.selectedId.set(isSelected ? undefined : id)}
      >
        <span>{title}</span>
        <small>{bylineOf(suggestion)}</small>
      </button>
      <div className="suggestion-words" data-kind={kind} dir="auto">
        {kind === "edit" && <WordDiff original={footnoteQuote ?? anchor.quote} replacement={replacement} />}
        {kind === "insert" && <ModelText text={rewording ?? replacement} />}
        {kind === "note" && <q>{readable(quoteOf(anchor))}</q>}
      </div>
      {suggestion.loss && (
        <p className="hint">
          The words that it followed have changed. Select this card to see where it will go.
        </p>
      )}
      {body && <ModelText text={body} />}
      {evidence.map((each) => (
        <QuotedEvidence key={each.source + each.quote} evidence={each} />
      ))}
      <MessageList suggestionId={id} />
      <CardActions suggestion={suggestion} />
    </article>
  );
});
