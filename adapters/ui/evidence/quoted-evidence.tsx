import "./evidence.css";
import type { ReactNode } from "react";
import { withoutObjects } from "../../../domain/evidence/claim.ts";
import { describePlace, unwrapped, type Evidence } from "../../../domain/evidence/evidence.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useEvidence } from "./context.ts";

interface QuotedEvidenceProps {
  evidence: Evidence;
  /** In place of the bare quote. */
  children?: ReactNode;
}

/** A source's own words, and where they are. The whole of it opens the source there. */
export function QuotedEvidence({ evidence, children }: QuotedEvidenceProps) {
  const { feed, evidence: actions } = useEvidence();
  const source = useObserved(feed.sources).find(({ id }) => id === evidence.sourceId);
  const document = useObserved(feed.documents).find(({ id }) => id === evidence.documentId);
  const name = source?.name ?? document?.title;
  const place = describePlace({ ...evidence, source: name ?? evidence.source }, source);

  return (
    <figure className="quoted-evidence">
      <blockquote dir="auto">{children ?? unwrapped(withoutObjects(evidence.quote))}</blockquote>
      <figcaption>
        {name === undefined ? (
          `${place} (no longer in the project)`
        ) : (
          <button onClick={() => void actions.show(evidence)}>{place}</button>
        )}
      </figcaption>
    </figure>
  );
}
