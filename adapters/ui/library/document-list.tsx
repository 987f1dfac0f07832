import { IconFileImport, IconPlus } from "@tabler/icons-react";
import { IconButton } from "../controls/icon-button.tsx";
import { useObserved, useWorkspace } from "../services.ts";
import { Section } from "./section.tsx";

export function DocumentList() {
  const workspace = useWorkspace();
  const { feed, desk, inbox, files } = workspace;
  const documents = useObserved(feed.documents);
  const openId = useObserved(desk.current)?.document.id;
  const suggestions = Map.groupBy(useObserved(inbox.open), ({ documentId }) => documentId);

  const actions = (
    <>
      <IconButton
        label="Import documents"
        icon={IconFileImport}
        onClick={() => void files.importDocuments()}
      />
      <IconButton label="New document" icon={IconPlus} onClick={() => void workspace.createDocument()} />
    </>
  );
  return (
    <Section title="Documents" actions={actions}>
      <ul>
        {documents.map(({ id, title }) => (
          <li key={id}>
            <button className="library-row" aria-current={id === openId} onClick={() => void desk.open(id)}>
              <span>{title}</span>
              {suggestions.has(id) && <small title="Open suggestions">{suggestions.get(id)?.length}</small>}
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
