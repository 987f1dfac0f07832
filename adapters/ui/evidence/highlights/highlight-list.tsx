import "./highlights.css";
import { TextInput } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { useEffect } from "react";
import { HIGHLIGHTS_A_PAGE } from "../../../../application/window/evidence/highlights/highlight-list.ts";
import { figure } from "../../../../domain/counted.ts";
import { MAX_QUERY_CHARACTERS } from "../../../../domain/evidence/evidence.ts";
import { HighlightFilter, type HighlightQuery } from "../../../../domain/evidence/highlights/listing.ts";
import { PlainButton } from "../../controls/actions.tsx";
import { useObserved } from "../../controls/use-observed.ts";
import { useEvidence } from "../context.ts";
import { HighlightCard } from "./highlight-card.tsx";

const LABELS: Record<HighlightFilter, string> = { noted: "With a note", used: "Used", unused: "Unused" };

export function HighlightList() {
  const { list } = useEvidence().highlights;
  const asked = useObserved(list.query);
  const page = useObserved(list.page);
  useEffect(() => list.watch(), [list]);
  const ask = (changes: Partial<HighlightQuery>) =>
    list.query.set({ ...asked, limit: HIGHLIGHTS_A_PAGE, ...changes });

  if (!page) return <p className="hint">Reading your highlights…</p>;
  if (!page.ok) return <p className="hint">The highlights could not be listed. {page.message}</p>;
  const { entries, counts, isEmpty } = page.value;
  if (isEmpty)
    return <p className="hint">Open a source and select some words to highlight them or add a note.</p>;

  return (
    <>
      <TextInput
        type="search"
        size="xs"
        dir="auto"
        aria-label="Search the highlights and notes"
        placeholder="Search highlights and notes"
        maxLength={MAX_QUERY_CHARACTERS}
        leftSection={<IconSearch size={13} aria-hidden />}
        value={asked.query}
        onChange={({ currentTarget }) => ask({ query: currentTarget.value })}
      />
      <div className="claim-filters" role="group" aria-label="Show only">
        {HighlightFilter.options.map((filter) => (
          <button
            key={filter}
            aria-pressed={filter === asked.filter}
            onClick={() => ask({ filter: filter === asked.filter ? undefined : filter })}
          >
            {LABELS[filter]} {figure(counts[filter])}
          </button>
        ))}
      </div>
      {entries.length === 0 && (
        <p className="hint">
          {counts.all === 0 ? "No highlight or note has those words." : "There are none."}
        </p>
      )}
      {entries.map((entry) => (
        <HighlightCard key={entry.highlight.id} {...entry} />
      ))}
      {counts[asked.filter ?? "all"] > asked.limit && (
        <PlainButton onClick={() => ask({ limit: asked.limit + HIGHLIGHTS_A_PAGE })}>Show more</PlainButton>
      )}
    </>
  );
}
