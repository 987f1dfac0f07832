import { describeTally } from "../../../../domain/evidence/provenance.ts";
import { TextAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";

/** Says what has and has not been checked, since a list with no cards reads as approval. */
export function ChecksSummary() {
  const { provenance } = useEvidence().evidence;
  const tally = useObserved(provenance.tally);
  const isOn = useObserved(provenance.isOn);
  if (!tally) return null;
  return (
    <p className="hint">
      {describeTally(tally)}{" "}
      {tally.hasSources && (
        <TextAction onClick={() => provenance.toggle()}>
          {isOn ? "Hide provenance" : "Show provenance"}
        </TextAction>
      )}
    </p>
  );
}
