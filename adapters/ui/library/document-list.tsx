import { IconFileImport, IconFolderOpen, IconPlus } from "@tabler/icons-react";
import { IconButton } from "../controls/icon-button.tsx";
import { useFeatures, useObserved } from "../services.ts";
import { DocumentRow } from "./document-row.tsx";
import { RowList } from "./row-list.tsx";
import { Section } from "./section.tsx";

export function DocumentList() {
  const features = useFeatures();
  const { feed, activeDocument, inbox, files } = features;
  const documents = useObserved(feed.documents);
  const openId = useObserved(activeDocument.current)?.document.id;
  const suggestions = Map.groupBy(useObserved(inbox.open), ({ documentId }) => documentId);

  const actions = (
    <>
      <IconButton
        label="Import documents"
        icon={IconFileImport}
        onClick={() => void files.importDocuments()}
      />
      <IconButton
        label="Import a folder, or split a manuscript"
        icon={IconFolderOpen}
        onClick={() => features.layout.dialog.set("import")}
      />
      <IconButton label="New document" icon={IconPlus} onClick={() => void features.createDocument()} />
    </>
  );
  return (
    <Section title="Documents" actions={actions}>
      <RowList>
        {documents.map((document, index) => (
          <DocumentRow
            key={document.id}
            document={document}
            index={index}
            isOpen={document.id === openId}
            suggestions={suggestions.get(document.id)?.length ?? 0}
          />
        ))}
      </RowList>
    </Section>
  );
}
