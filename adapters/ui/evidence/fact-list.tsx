import "./fact-list.css";
import { TextInput } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { useEffect } from "react";
import { figure } from "../../../domain/counted.ts";
import type { SubjectEntry } from "../../../domain/evidence/book-facts/listing.ts";
import { MAX_QUERY_CHARACTERS } from "../../../domain/evidence/evidence.ts";
import { PlainButton } from "../controls/actions.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useEvidence } from "./context.ts";

function Subject({ subject: { key, name, count, facts } }: { subject: SubjectEntry }) {
  const { evidence } = useEvidence();
  const isOpen = facts.length > 0;
  return (
    <li>
      <button
        className="subject-name"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? evidence.subjects.close(key) : evidence.subjects.showFactsOf(key))}
      >
        <span dir="auto">{name}</span> <small>{figure(count)}</small>
      </button>
      {isOpen && (
        <ul aria-label={name}>
          {facts.map(({ id, says, chapter, documentId, blockId, sentence }) => (
            <li key={id}>
              <button
                className="subject-fact"
                title={sentence}
                onClick={() => void evidence.goTo({ documentId, blockId, words: sentence })}
              >
                <span dir="auto">{says}</span> <small dir="auto">{chapter}</small>
              </button>
            </li>
          ))}
          {count > facts.length && (
            <li>
              <PlainButton onClick={() => evidence.subjects.showFactsOf(key)}>Show more</PlainButton>
            </li>
          )}
        </ul>
      )}
    </li>
  );
}

export function FactList() {
  const { subjects: index } = useEvidence().evidence;
  const { query } = useObserved(index.query);
  const page = useObserved(index.page);
  useEffect(() => index.watch(), [index]);

  if (!page) return <p className="hint">Gathering the facts…</p>;
  if (!page.ok) return <p className="hint">The facts could not be listed. {page.message}</p>;
  const { subjects, total, isEmpty } = page.value;
  if (isEmpty)
    return (
      <p className="hint">
        As the partner reads, it notes what your draft says of each person, place and thing, and lists it
        here. Start it, or choose Review all.
      </p>
    );

  return (
    <>
      <TextInput
        type="search"
        size="xs"
        dir="auto"
        aria-label="Search the facts"
        placeholder="Search characters and subjects"
        maxLength={MAX_QUERY_CHARACTERS}
        leftSection={<IconSearch size={13} aria-hidden />}
        value={query}
        onChange={({ currentTarget }) => index.search(currentTarget.value)}
      />
      {total === 0 ? (
        <p className="hint">No fact has those words.</p>
      ) : (
        <ul className="subjects" aria-label="Characters and subjects">
          {subjects.map((subject) => (
            <Subject key={subject.key} subject={subject} />
          ))}
        </ul>
      )}
      {total > subjects.length && (
        <PlainButton onClick={() => index.showMoreSubjects()}>Show more subjects</PlainButton>
      )}
    </>
  );
}
