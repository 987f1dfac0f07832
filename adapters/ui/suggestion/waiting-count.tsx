import { counted } from "../../../domain/counted.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useSuggestion } from "./context.ts";

/** Says how much has been found that the list has no room for yet. */
export function WaitingCount({ documentId }: { documentId: string | undefined }) {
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
