import "./provenance.css";
import { IconQuote, IconX } from "@tabler/icons-react";
import { figure } from "../../../../domain/counted.ts";
import { MarkKind } from "../../../../domain/evidence/provenance.ts";
import { IconButton } from "../../controls/icon-button.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";
import { classOf, DRAWN_KINDS } from "./kinds.ts";
import { MarkPassage } from "./mark-passage.tsx";
import { WordsQuoted } from "./words-quoted.tsx";

/** A project with no sources has nothing to show, and so no button. */
export function ProvenanceSwitch() {
  const { evidence, feed } = useEvidence();
  const { provenance } = evidence;
  const isOn = useObserved(provenance.isOn);
  if (useObserved(feed.sources).length === 0 && !isOn) return null;
  return (
    <IconButton
      label="Provenance view"
      icon={IconQuote}
      isPressed={isOn}
      onClick={() => provenance.toggle()}
    />
  );
}

export function ProvenanceBar() {
  const { evidence, activeDocument } = useEvidence();
  const { provenance } = evidence;
  const tally = useObserved(provenance.tally);
  if (!useObserved(provenance.isOn)) return null;
  const counts = tally?.counts ?? {};
  function close() {
    provenance.toggle();
    activeDocument.draft?.focus();
  }

  return (
    <section className="provenance-bar" aria-label="Provenance">
      <ul className="bare-list" aria-label="Legend">
        {MarkKind.options
          .filter((kind) => DRAWN_KINDS[kind].isBasic || counts[kind])
          .map((kind) => (
            <li key={kind}>
              <button
                data-repeats
                disabled={!counts[kind]}
                title="Go to the next"
                onClick={() => void provenance.goToNext(kind)}
              >
                <span className={classOf(kind)}>{DRAWN_KINDS[kind].label}</span>{" "}
                {tally ? figure(counts[kind] ?? 0) : "…"}
              </button>
            </li>
          ))}
      </ul>
      <WordsQuoted />
      <IconButton label="Close the provenance view" icon={IconX} onClick={close} />
      <MarkPassage />
    </section>
  );
}
