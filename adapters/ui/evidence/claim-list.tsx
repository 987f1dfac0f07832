import { CheckerProgressLine } from "./checker-settings.tsx";
import "./verdict-marks.css";
import { Switch } from "@mantine/core";
import { CLAIMS_A_PAGE } from "../../../application/window/evidence/ledger-feed.ts";
import type { LedgerEntry } from "../../../domain/evidence/claim.ts";
import { Mark, markOf } from "../../../domain/evidence/ledger.ts";
import { PlainButton } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useEvidence } from "./context.ts";
import { QuotedEvidence } from "./quoted-evidence.tsx";

const LABELS: Record<Mark, string> = {
  contradicted: "Contradicted",
  not_found: "Not found",
  partly_supported: "Partly supported",
  stale: "Stale",
  supported: "Supported",
};

const WHY_STALE: Record<LedgerEntry["standing"], string | undefined> = {
  current: undefined,
  "sentence-changed": "The sentence has changed since.",
  "source-removed": "What it rested on has gone from the project.",
  reopened: "A newer source bears on it.",
};

function ClaimCard({ entry, title }: { entry: LedgerEntry; title: string | undefined }) {
  const { evidence } = useEvidence();
  const { documentId, blockId, sentence, verdict, standing, note, reopenedBy } = entry;
  const byline = [title, entry.isOnDevice && "On-device"].filter(Boolean).join(" · ");
  return (
    <article className="card evidence-card" aria-label={sentence}>
      <header>
        <span data-mark={markOf(entry)}>{LABELS[markOf(entry)]}</span>
        {byline && <small>{byline}</small>}
      </header>
      <button
        className="claim-sentence"
        dir="auto"
        onClick={() => void evidence.goTo({ documentId, blockId, words: sentence })}
      >
        {sentence}
      </button>
      {WHY_STALE[standing] ? (
        <p className="hint">
          It was “{LABELS[verdict].toLowerCase()}”. {WHY_STALE[standing]}
        </p>
      ) : (
        note && <p dir="auto">{note}</p>
      )}
      {(reopenedBy ? [reopenedBy] : entry.evidence).map((each) => (
        <QuotedEvidence key={each.source + each.quote} evidence={each} />
      ))}
    </article>
  );
}

export function ClaimList() {
  const { evidence, feed } = useEvidence();
  const { entries, counts } = useObserved(evidence.ledger.page);
  const filter = useObserved(evidence.ledger.filter);
  const documents = useObserved(feed.documents);
  const hasChecker = useObserved(evidence.checker.status)?.state === "installed";
  const change = (changes: Partial<typeof filter>) =>
    evidence.ledger.filter.set({ ...filter, limit: CLAIMS_A_PAGE, ...changes });
  const marks = Mark.options.filter((mark) => counts[mark] || mark === filter.mark);
  const total = marks.reduce(
    (sum, mark) => sum + (mark === (filter.mark ?? mark) ? (counts[mark] ?? 0) : 0),
    0,
  );

  return (
    <>
      {(documents.length > 1 || filter.isWholeProject) && (
        <Switch
          size="xs"
          label="In all documents"
          checked={filter.isWholeProject}
          onChange={({ currentTarget }) => change({ isWholeProject: currentTarget.checked })}
        />
      )}
      <CheckerProgressLine />
      {marks.length === 0 ? (
        <p className="hint">
          No claims have been checked here. As the partner reads, it records what your sources say of each
          factual sentence. Start it, or choose Review all.
          {!hasChecker && " The on-device checker, in Settings, gives hints with no provider."}
        </p>
      ) : (
        <div className="claim-filters" role="group" aria-label="Show only">
          {marks.map((mark) => (
            <button
              key={mark}
              data-mark={mark}
              aria-pressed={mark === filter.mark}
              onClick={() => change({ mark: mark === filter.mark ? undefined : mark })}
            >
              {LABELS[mark]} {counts[mark] ?? 0}
            </button>
          ))}
        </div>
      )}
      {entries.map((entry) => (
        <ClaimCard
          key={entry.id}
          entry={entry}
          title={
            filter.isWholeProject ? documents.find(({ id }) => id === entry.documentId)?.title : undefined
          }
        />
      ))}
      {total > filter.limit && (
        <PlainButton onClick={() => change({ limit: filter.limit + CLAIMS_A_PAGE })}>Show more</PlainButton>
      )}
    </>
  );
}
