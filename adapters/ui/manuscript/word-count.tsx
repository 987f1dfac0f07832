import { NumberInput, Popover, Progress, Stack } from "@mantine/core";
import { useEffect, useState } from "react";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import { counted, figure } from "../controls/counted.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useManuscript } from "./context.ts";

const MAX_TARGET_WORDS = 99_999_999;

export function WordCount({ open }: { open: OpenDocument }) {
  const words = useObserved(open.words);
  const selected = useObserved(open.selectedWords);
  const target = useObserved(useManuscript().preferences.current).wordTargets[open.document.id];
  return (
    <Popover position="top-end" width={280} trapFocus returnFocus>
      <Popover.Target>
        <button className="status-words" title="Word counts and targets">
          {selected > 0 && `${figure(selected)} selected · `}
          {target ? `${figure(words)} of ${counted(target, "word")}` : counted(words, "word")}
        </button>
      </Popover.Target>
      <Popover.Dropdown>
        <Counts open={open} words={words} />
      </Popover.Dropdown>
    </Popover>
  );
}

/** The project is counted only while this shows. */
function Counts({ open, words }: { open: OpenDocument; words: number }) {
  const { contents } = useManuscript();
  const { id, projectId } = open.document;
  const [others, setOthers] = useState<number>();
  const noteWords = useObserved(open.noteWords);
  useEffect(() => void contents.countOtherWords(id).then(setOthers), [contents, id]);
  return (
    <Stack gap="lg">
      <Count name="Document" id={id} words={words} noteWords={noteWords} />
      <Count name="Project" id={projectId} words={others === undefined ? undefined : words + others} />
    </Stack>
  );
}

interface CountProps {
  name: string;
  id: string;
  words: number | undefined;
  noteWords?: number;
}

function Count({ name, id, words, noteWords = 0 }: CountProps) {
  const { preferences } = useManuscript();
  const { wordTargets } = useObserved(preferences.current);
  const target = wordTargets[id];
  return (
    <div className="word-count">
      <strong>{name}</strong>
      <span>{words === undefined ? "Counting…" : counted(words, "word")}</span>
      {noteWords > 0 && (
        <div className="hint">
          {counted(words! - noteWords, "word")} of text, and {figure(noteWords)} in footnotes
        </div>
      )}
      <NumberInput
        size="xs"
        aria-label={`${name} target`}
        leftSection="Target"
        leftSectionWidth={56}
        leftSectionPointerEvents="none"
        placeholder="None"
        thousandSeparator=","
        hideControls
        allowDecimal={false}
        allowNegative={false}
        max={MAX_TARGET_WORDS}
        clampBehavior="strict"
        value={target ?? ""}
        onChange={(typed) =>
          void preferences.update({ wordTargets: { ...wordTargets, [id]: Number(typed) || undefined } })
        }
      />
      {target && (
        <Progress
          size="sm"
          aria-label={`${name} progress`}
          value={Math.min(100, Math.floor((100 * (words ?? 0)) / target))}
        />
      )}
    </div>
  );
}
