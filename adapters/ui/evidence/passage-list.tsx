import { useEffect } from "react";
import { describePlace, unwrapped, type FoundPassage } from "../../../domain/evidence/evidence.ts";
import { Action } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useEvidence } from "./context.ts";
import { QuotedEvidence } from "./quoted-evidence.tsx";

const CONTEXT_CHARACTERS = 90;

/** The sentence that matters, with a few whole words on either side. */
function Excerpt({ passage: { text, quote } }: { passage: FoundPassage }) {
  const sentence = unwrapped(quote);
  const at = text.indexOf(sentence);
  const [before, after] = [text.slice(0, at), text.slice(at + sentence.length)];
  return (
    <>
      {before.length > CONTEXT_CHARACTERS
        ? `…${before.slice(-CONTEXT_CHARACTERS).replace(/^\S{0,20}/u, "")}`
        : before}
      <mark>{sentence}</mark>
      {after.length > CONTEXT_CHARACTERS
        ? `${after.slice(0, CONTEXT_CHARACTERS).replace(/\S{0,20}$/u, "")}…`
        : after}
    </>
  );
}

export function PassageList() {
  const { evidence, citations, feed } = useEvidence();
  const sources = useObserved(feed.sources);
  const support = useObserved(evidence.support.current);
  useEffect(() => evidence.support.watch(), [evidence]);

  if (sources.length === 0) {
    return (
      <p className="hint">
        Upload sources, and the passages that bear on your sentence appear here as you write.
      </p>
    );
  }
  if (!support) return <p className="hint">Reading your sources…</p>;
  const { sentence, found } = support;
  if (!sentence)
    return <p className="hint">Put the caret in a sentence to see what your sources say about it.</p>;
  if (!found.ok) return <p className="hint">The sources could not be searched. {found.message}</p>;

  return (
    <>
      <p className="evidence-sentence clamped" dir="auto">
        {sentence}
      </p>
      {found.value.passages.length === 0 && (
        <p className="hint">No passage in your sources bears on this sentence.</p>
      )}
      {found.value.passages.map((passage) => (
        <article
          key={`${passage.sourceId} ${passage.offset}`}
          className="card evidence-card"
          aria-label={describePlace(
            passage,
            sources.find(({ id }) => id === passage.sourceId),
          )}
        >
          <QuotedEvidence evidence={passage}>
            <Excerpt passage={passage} />
          </QuotedEvidence>
          <Action onClick={() => citations.cite(passage)}>Cite</Action>
        </article>
      ))}
    </>
  );
}
