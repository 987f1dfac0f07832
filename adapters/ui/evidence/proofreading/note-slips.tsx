import "./proofreading.css";
import { useEffect, useState } from "react";
import type { Slip } from "../../../../domain/evidence/proofreading/slip.ts";
import { rewriteNote } from "../../../../domain/manuscript/find/note-edits.ts";
import { noteText } from "../../../../domain/manuscript/find/note-text.ts";
import { TextAction } from "../../controls/actions.tsx";
import { useEvidence } from "../context.ts";
import { PAUSE_MS } from "./slip-plugin.ts";

const MAX_SHOWN = 5;

/** Under the box in which a footnote is written, since a text field cannot underline. */
export function NoteSlips({ markdown, onFix }: { markdown: string; onFix: (markdown: string) => void }) {
  const { proofreading } = useEvidence();
  const [checked, setChecked] = useState<{ markdown: string; slips: Slip[] }>();
  const [opening] = useState(markdown);
  useEffect(() => {
    const check = () =>
      void proofreading.slipsInNote(markdown).then((slips) => setChecked({ markdown, slips }));
    const timer = setTimeout(check, markdown === opening ? 0 : PAUSE_MS);
    const unsubscribe = proofreading.rulesChanged.subscribe(check);
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [proofreading, markdown, opening]);
  if (checked?.markdown !== markdown) return null;

  const text = noteText(markdown);
  return checked.slips.slice(0, MAX_SHOWN).map((slip) => (
    // The note closes when its box loses the focus, so a click here must not take it.
    <div
      key={slip.from}
      className="note-slip"
      role="presentation"
      onMouseDown={(event) => event.preventDefault()}
    >
      <span className="slip" title={slip.message}>
        {text.slice(slip.from, slip.to)}
      </span>
      {slip.fixes.slice(0, 2).map((fix) => (
        <TextAction key={fix} onClick={() => onFix(rewriteNote(markdown, [slip], fix))}>
          {fix.trim() || "Remove"}
        </TextAction>
      ))}
      {slip.unknownWord && (
        <TextAction onClick={() => void proofreading.learn(slip.unknownWord!)}>Add to dictionary</TextAction>
      )}
    </div>
  ));
}
