import "./suggestions.css";
import { inReadingOrder } from "../../../application/window/suggestion/suggestion-navigator.ts";
import { counted } from "../controls/counted.ts";
import { useObserved } from "../controls/use-observed.ts";
import { PartnerWelcome } from "../partner/harness/partner-welcome.tsx";
import { useSuggestion } from "./context.ts";
import { SuggestionCard } from "./suggestion-card.tsx";
import { WaitingCount } from "./waiting-count.tsx";

export function SuggestionList() {
  const { review, feed, inbox, activeDocument } = useSuggestion();
  const documentId = useObserved(activeDocument.current)?.document.id;
  const selectedId = useObserved(inbox.selectedId);
  const shelved = new Set(useObserved(feed.documents).map(({ id }) => id));
  const everywhere = useObserved(inbox.open).filter((suggestion) => shelved.has(suggestion.documentId));
  const here = inReadingOrder(everywhere, documentId, useObserved(review.places));
  const elsewhere = everywhere.length - here.length;

  return (
    <div className="suggestion-list">
      <WaitingCount documentId={documentId} />
      {here.map((suggestion) => (
        <SuggestionCard
          key={suggestion.id}
          suggestion={suggestion}
          isSelected={suggestion.id === selectedId}
        />
      ))}
      {everywhere.length === 0 && <PartnerWelcome />}
      {elsewhere > 0 && (
        <p className="hint">
          {counted(elsewhere, "suggestion waits", "suggestions wait")} in other documents. The library shows
          where.
        </p>
      )}
    </div>
  );
}
