import { Popover } from "@mantine/core";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";
import { QuotedEvidence } from "../quoted-evidence.tsx";
import { DRAWN_KINDS } from "./kinds.ts";

/** The passage behind the words that were clicked. A click also places the caret, so the focus stays in the text. */
export function MarkPassage() {
  const { evidence, activeDocument } = useEvidence();
  const { provenance } = evidence;
  const shown = useObserved(provenance.shown);
  if (!shown) return null;
  const { mark, left, top, bottom, isByKeyboard } = shown;
  const { label, meaning } = DRAWN_KINDS[mark.kind];
  const isNearest = mark.evidence && mark.kind.endsWith("not-found");
  function close() {
    provenance.shown.set(undefined);
    if (isByKeyboard) activeDocument.draft?.focus();
  }

  return (
    <Popover
      opened
      position="bottom-start"
      width={380}
      offset={6}
      trapFocus={isByKeyboard}
      // Otherwise the key that opened it would close it.
      clickOutsideEvents={isByKeyboard ? ["mousedown", "touchstart"] : ["mousedown", "touchstart", "keydown"]}
      onDismiss={close}
    >
      <Popover.Target>
        <button
          className="provenance-anchor"
          tabIndex={-1}
          aria-label={label}
          style={{ left, top, height: bottom - top }}
        />
      </Popover.Target>
      <Popover.Dropdown className="provenance-passage stack">
        <p className="hint">
          <strong>{label}.</strong> {meaning} {isNearest && "This is the nearest."}
        </p>
        {mark.evidence && <QuotedEvidence evidence={mark.evidence} />}
      </Popover.Dropdown>
    </Popover>
  );
}
