import { NumberInput, Popover, Progress, Stack } from "@mantine/core";
import { useEffect, useState } from "react";
import type { OpenDocument } from "../../../application/window/manuscript/open-document.ts";
import { counted, figure } from "../../../domain/counted.ts";
import { useObserved } from "../controls/use-observed.ts";
import { useManuscript } from "./context.ts";

const MAX_TARGET_WORDS = 99_999_999;

export function WordCount({ open }: { open: OpenDocument }) {
  const words = useObserved(open.words);
  const selected = useObserved(open.selectedWords);
  const documents = useObserved(useManuscript().feed.documents);
  const target = documents.find(({ id }) => id === open.document.id)?.details.wordTarget;
  return (
    <Popover position="top-end" width={280} trapFocus returnFocus>
      <Popover.Target>
        <button className="status-words" title="Word counts and targets">
          {selected > 0 && `${figure(selected)} selected · `}
          {target ? `${figure(words)} of ${counted(target, "word")}` : counted(words, "word")}
        </button>
      </Popover.Target>
      <Popover.Dropdown>
        <Counts key={open.document.id} open={open} words={words} target={target} />
      </Popover.Dropdown>
    </Popover>
  );
}

/** The project is counted only while this shows. */
function Counts({ open, words, target }: { open: OpenDocument; words: number; target?: number }) {
  const { host, contents, feed } = useManuscript();
  const { id, projectId } = open.document;
  const project = useObserved(feed.project);
  const [others, setOthers] = useState<number>();
  const noteWords = useObserved(open.noteWords);
  useEffect(() => void contents.countOtherWords(id).then(setOthers), [contents, id]);
  return (
    <Stack gap="lg">
      <Count
        name="Document"
        words={words}
        noteWords={noteWords}
        target={target}
        onTarget={(wordTarget) =>
          host.ask("document.setDetails", { documentId: id, changes: { wordTarget } })
        }
      />
      <Count
        name="Project"
        words={others === undefined ? undefined : words + others}
        target={project?.details.wordTarget}
        onTarget={(wordTarget) => host.ask("project.setDetails", { projectId, changes: { wordTarget } })}
      />
    </Stack>
  );
}

interface CountProps {
  name: string;
  words: number | undefined;
  noteWords?: number;
  target: number | undefined;
  onTarget: (target: number | null) => unknown;
}

function Count({ name, words, noteWords = 0, target, onTarget }: CountProps) {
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
        defaultValue={target}
        onChange={(typed) => onTarget(Number(typed) || null)}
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
