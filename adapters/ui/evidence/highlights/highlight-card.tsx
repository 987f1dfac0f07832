import { useRef, useState } from "react";
import { unwrapped } from "../../../../domain/evidence/evidence.ts";
import type { ListedHighlight, Use } from "../../../../domain/evidence/highlights/listing.ts";
import { QuietAction, TextAction } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";
import { QuotedEvidence } from "../quoted-evidence.tsx";
import { NoteField, useNote } from "./note-field.tsx";

const LABEL_CHARACTERS = 80;

function UseLine({ uses, words }: { uses: Use[]; words: string }) {
  const { evidence, feed } = useEvidence();
  const documents = useObserved(feed.documents);
  return (
    <p className="highlight-use">
      {uses[0]!.kind === "quoted" ? "Quoted in " : "Its place is cited in "}
      {uses.map(({ documentId, blockId }, index) => (
        <span key={documentId}>
          {index > 0 && ", "}
          <TextAction onClick={() => void evidence.goTo({ documentId, blockId, words })}>
            {documents.find(({ id }) => id === documentId)?.title ?? ""}
          </TextAction>
        </span>
      ))}
    </p>
  );
}

export function HighlightCard({ highlight, uses }: ListedHighlight) {
  const { highlights, citations } = useEvidence();
  const note = useNote(highlight);
  const [isNoting, setIsNoting] = useState(false);
  const noteButton = useRef<HTMLButtonElement>(null);
  const words = unwrapped(highlight.quote);

  function remove(card: Element) {
    const neighbour = card.nextElementSibling ?? card.previousElementSibling;
    (neighbour?.querySelector<HTMLElement>("button, input") ?? (neighbour as HTMLElement)).focus();
    void highlights.remove(highlight);
  }

  return (
    <article
      className="card evidence-card highlight-card"
      aria-label={(words || note).slice(0, LABEL_CHARACTERS)}
    >
      <QuotedEvidence evidence={{ ...highlight, source: "" }}>
        <span className="clamped">{words}</span>
      </QuotedEvidence>
      {isNoting ? (
        <NoteField
          highlight={highlight}
          onFocusChange={(hasFocus) => highlights.list.isHeld.set(hasFocus)}
          onDone={() => {
            setIsNoting(false);
            noteButton.current?.focus();
          }}
        />
      ) : (
        note && (
          <p className="highlight-note clamped" dir="auto">
            {note}
          </p>
        )
      )}
      {uses.length > 0 && <UseLine uses={uses} words={words} />}
      <div className="highlight-actions">
        {words && <QuietAction onClick={() => void citations.quote(highlight)}>Quote</QuietAction>}
        <QuietAction onClick={() => citations.cite(highlight)}>Cite</QuietAction>
        <QuietAction ref={noteButton} aria-expanded={isNoting} onClick={() => setIsNoting(!isNoting)}>
          Note
        </QuietAction>
        <QuietAction onClick={({ currentTarget }) => remove(currentTarget.closest("article")!)}>
          Remove
        </QuietAction>
      </div>
    </article>
  );
}
