import "./library.css";
import { memo } from "react";
import { ResizeHandle } from "../controls/resize-handle.tsx";
import { Outline } from "../manuscript/outline.tsx";
import { useObserved, useWorkspace } from "../services.ts";
import { DocumentList } from "./document-list.tsx";
import { ProjectMenu } from "./project-menu.tsx";
import { SourceList } from "./source-list.tsx";

export const Library = memo(function Library() {
  const { desk, feed } = useWorkspace();
  const open = useObserved(desk.current);
  const projectId = useObserved(feed.project)?.id;
  return (
    <nav className="library" aria-label="Library">
      <ProjectMenu />
      <DocumentList />
      {open && <Outline open={open} />}
      <SourceList key={projectId} />
      <ResizeHandle panel="library" edge="right" />
    </nav>
  );
});
