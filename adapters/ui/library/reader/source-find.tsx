import { TextInput } from "@mantine/core";
import { IconChevronDown, IconChevronUp, IconX } from "@tabler/icons-react";
import { useEffect, useRef } from "react";
import type { SourceFinder } from "../../../../application/window/library/reader/source-finder.ts";
import { figure } from "../../../../domain/counted.ts";
import { MAX_SOURCE_MATCHES } from "../../../../domain/library/reader/find.ts";
import { MAX_FIND_CHARACTERS } from "../../../../domain/manuscript/find/query.ts";
import { isEnter } from "../../controls/enter-key.ts";
import { IconButton } from "../../controls/icon-button.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { focusSheets } from "./focus-sheets.ts";

function tallyOf(total: number, current: number): string {
  if (total === 0) return "No matches";
  return `${figure(current + 1)} of ${total === MAX_SOURCE_MATCHES ? "the first " : ""}${figure(total)}`;
}

export function SourceFind({ finder }: { finder: SourceFinder }) {
  const [words, found] = [useObserved(finder.words), useObserved(finder.found)];
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.select();
    return finder.summoned.subscribe(() => requestAnimationFrame(() => field.current?.select()));
  }, [finder]);

  function close() {
    focusSheets();
    finder.close();
  }

  return (
    <search className="reader-row reader-find" aria-label="Find in the source">
      <TextInput
        ref={field}
        size="xs"
        flex={1}
        dir="auto"
        aria-label="Find in the source"
        placeholder="Find in the source"
        data-repeats
        maxLength={MAX_FIND_CHARACTERS}
        value={words}
        onChange={(event) => finder.ask(event.target.value)}
        onKeyDown={(event) => isEnter(event) && finder.step(event.shiftKey ? "previous" : "next")}
      />
      <output className="hint">{found && tallyOf(found.matches.length, found.current)}</output>
      <IconButton
        label="Previous match"
        icon={IconChevronUp}
        repeats
        onClick={() => finder.step("previous")}
      />
      <IconButton label="Next match" icon={IconChevronDown} repeats onClick={() => finder.step("next")} />
      <IconButton label="Close find" icon={IconX} onClick={close} />
    </search>
  );
}
