import { TextInput } from "@mantine/core";
import { IconSearch, IconUpload } from "@tabler/icons-react";
import { memo, useState } from "react";
import { MAX_QUERY_CHARACTERS } from "../../../domain/evidence/evidence.ts";
import { splitFileName } from "../../../domain/library/source/file-name.ts";
import { titleOf, type Source, type SourceKind } from "../../../domain/library/source/source.ts";
import { bestNamed } from "../../../domain/manuscript/text/best-named.ts";
import { PlainButton } from "../controls/actions.tsx";
import { FileName } from "../controls/file-name.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useLibrary } from "./context.ts";
import { ItemRow } from "./item-row.tsx";
import { RowList } from "./row-list.tsx";
import { Section } from "./section.tsx";
import { SourceMatches } from "./source-matches.tsx";

const KIND_LABELS: Record<SourceKind, string> = {
  pdf: "PDF",
  picture: "Picture, no text",
  epub: "EPUB",
  word: "Word",
  html: "Web",
  text: "Text",
  markdown: "Markdown",
};

function kindLabelOf({
  kind,
  pageCount = 0,
  scannedPages,
  unreadPages,
}: Source["details"]): string | undefined {
  if (!kind) return undefined;
  if (unreadPages) return "Scan, unread";
  if (scannedPages) return scannedPages.length > pageCount / 2 ? "Scan" : "PDF, part scan";
  return KIND_LABELS[kind];
}

export function SourceList() {
  const { sourceReader, feed, files } = useLibrary();
  const sources = useObserved(feed.sources);
  const openId = useObserved(sourceReader.current)?.sourceId;
  const [query, setQuery] = useState("");
  const named = bestNamed(
    sources.map((source) => ({ label: `${titleOf(source)} ${splitFileName(source.name).stem}`, source })),
    query,
  );
  const byTitle = Map.groupBy(sources, titleOf);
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
      <RowList className="bare-list source-list" data-searching={query ? true : undefined}>
        {named.map(({ source }, index) => (
          <SourceRow
            key={source.id}
            source={source}
            hasNamesake={byTitle.get(titleOf(source))!.length > 1}
            isOpen={source.id === openId}
            isFirst={index === 0}
          />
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
  /** Another has the same title, so its file's name is needed too. */
  hasNamesake: boolean;
  isOpen: boolean;
  isFirst: boolean;
}

const SourceRow = memo(function SourceRow({ source, hasNamesake, isOpen, isFirst }: SourceRowProps) {
  const { host, sourceReader, contents, files, layout } = useLibrary();
  const {
    id: sourceId,
    details: { kind, report = [] },
  } = source;
  const [title, { stem }] = [titleOf(source), splitFileName(source.name)];
  const shown = !hasNamesake ? title : stem.startsWith(title) ? stem : `${title} (${stem})`;

  const kindLabel = kindLabelOf(source.details);

  function showReport() {
    files.report(title, report);
    layout.dialog.set("reports");
  }

  return (
    <ItemRow
      name={title}
      title={shown}
      label={kind ? `${shown}, ${kindLabel}` : shown}
      isCurrent={isOpen}
      isTabStop={isFirst}
      open={() => void sourceReader.open({ sourceId })}
      rename={(name) => void host.ask("source.rename", { sourceId, name })}
      trash={() => void contents.trashSource(sourceId)}
      showReport={report.length > 0 ? showReport : undefined}
    >
      <FileName name={shown} /> {kind && <small className="source-kind">{kindLabel}</small>}
    </ItemRow>
  );
});
