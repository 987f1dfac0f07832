import { IconFileImport, IconFolderOpen, IconPlus } from "@tabler/icons-react";
import { IconButton } from "../controls/icon-button.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { useLibrary } from "./context.ts";
import { DocumentRow } from "./document-row.tsx";
import { RowList } from "./row-list.tsx";
import { Section } from "./section.tsx";

export function DocumentList() {
  const { feed, activeDocument, inbox, files, contents, layout } = useLibrary();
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
        onClick={() => layout.dialog.set("import")}
      />
      <IconButton label="New document" icon={IconPlus} onClick={() => void contents.createDocument()} />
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
