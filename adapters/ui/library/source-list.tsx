import { TextInput } from "@mantine/core";
import { IconSearch, IconUpload } from "@tabler/icons-react";
import { memo, useState } from "react";
import { MAX_QUERY_CHARACTERS } from "../../../domain/evidence/evidence.ts";
import { splitFileName } from "../../../domain/library/source/file-name.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { bestNamed } from "../../../domain/manuscript/text/best-named.ts";
import { PlainButton } from "../controls/actions.tsx";
import { FileName } from "../controls/file-name.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useLibrary } from "./context.ts";
import { ItemRow } from "./item-row.tsx";
import { RowList } from "./row-list.tsx";
import { Section } from "./section.tsx";
import { SourceMatches } from "./source-matches.tsx";

export function SourceList() {
  const { sourceReader, feed, files } = useLibrary();
  const sources = useObserved(feed.sources);
  const openId = useObserved(sourceReader.current)?.sourceId;
  const [query, setQuery] = useState("");
  const named = bestNamed(
    sources.map((source) => ({ label: source.name, source })),
    query,
  );
  return (
    <Section title="Sources" grows={query ? true : undefined}>
      {sources.length === 0 && (
        <p className="hint">Add what you are writing from. The partner checks your draft against it.</p>
      )}
      {(sources.length > 0 || query) && (
        <TextInput
          type="search"
          size="xs"
          mx={8}
          mb={6}
          flex="none"
          dir="auto"
          aria-label="Search the sources"
          placeholder="Search"
          maxLength={MAX_QUERY_CHARACTERS}
          leftSection={<IconSearch size={13} aria-hidden />}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      <RowList>
        {named.map(({ source }, index) => (
          <SourceRow key={source.id} source={source} isOpen={source.id === openId} isFirst={index === 0} />
        ))}
        {query.trim() && <SourceMatches query={query} />}
      </RowList>
      <PlainButton
        m={8}
        flex="none"
        leftSection={<IconUpload size={14} aria-hidden />}
        onClick={() => void files.uploadSources()}
      >
        Upload Sources
      </PlainButton>
    </Section>
  );
}

interface SourceRowProps {
  source: Source;
  isOpen: boolean;
  isFirst: boolean;
}

const SourceRow = memo(function SourceRow({ source: { id, name }, isOpen, isFirst }: SourceRowProps) {
  const { host, sourceReader, contents } = useLibrary();
  return (
    <ItemRow
      name={splitFileName(name).stem}
      title={name}
      label={name}
      isCurrent={isOpen}
      isTabStop={isFirst}
      open={() => void sourceReader.open({ sourceId: id })}
      rename={(stem) => void host.ask("source.rename", { sourceId: id, name: stem })}
      trash={() => void contents.trashSource(id)}
    >
      <FileName name={name} />
    </ItemRow>
  );
});
