import "./suggestions.css";
import { inReadingOrder } from "../../../application/window/suggestion/suggestion-navigator.ts";
import { counted } from "../../../domain/counted.ts";
import { useObserved } from "../controls/use-observed.ts";
import { ChecksSummary } from "../evidence/provenance/checks-summary.tsx";
import { PartnerWelcome } from "../partner/harness/partner-welcome.tsx";
import { useSuggestion } from "./context.ts";
import { SuggestionCard } from "./suggestion-card.tsx";

export function SuggestionList() {
  const { review, inbox, activeDocument } = useSuggestion();
  const documentId = useObserved(activeDocument.current)?.document.id;
  const selectedId = useObserved(inbox.selectedId);
  const everywhere = useObserved(inbox.open);
  const here = inReadingOrder(everywhere, documentId, useObserved(review.places));
  const elsewhere = everywhere.length - here.length;

  return (
    <div className="suggestion-list stack">
      <WaitingCount documentId={documentId} />
      {here.map((suggestion) => (
        <SuggestionCard
          key={suggestion.id}
          suggestion={suggestion}
          isSelected={suggestion.id === selectedId}
        />
      ))}
      {everywhere.length === 0 && <PartnerWelcome />}
      <ChecksSummary />
      {elsewhere > 0 && (
        <p className="hint">
          {counted(elsewhere, "suggestion waits", "suggestions wait")} in other documents. The library shows
          where.
        </p>
      )}
    </div>
  );
}

/** Says how much has been found that the list has no room for yet. */
function WaitingCount({ documentId }: { documentId: string | undefined }) {
  const { inbox, evidence } = useSuggestion();
  const queued = useObserved(inbox.queued).length;
  const waiting = queued + (useObserved(evidence.waitingFindings)[documentId ?? ""] ?? 0);
  if (waiting === 0) return null;
  return (
    <p className="hint">
      {counted(waiting, "more suggestion waits", "more suggestions wait")} for room, and will appear as you
      settle the others.
    </p>
  );
}
