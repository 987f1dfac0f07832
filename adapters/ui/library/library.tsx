import "./library.css";
import { useObserved, useWorkspace } from "../services.ts";
import { DocumentList } from "./document-list.tsx";
import { Outline } from "./outline.tsx";
import { SourceList } from "./source-list.tsx";

export function Library() {
  const { feed, desk } = useWorkspace();
  const project = useObserved(feed.project);
  const open = useObserved(desk.current);
  return (
    <nav className="library" aria-label="Library">
      <div className="library-project">{project?.name}</div>
      <DocumentList />
      {open && <Outline open={open} />}
      <SourceList />
    </nav>
  );
}
