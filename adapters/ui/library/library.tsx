import "./library.css";
import { memo } from "react";
import { ResizeHandle } from "../controls/resize-handle.tsx";
import { Outline } from "../manuscript/outline.tsx";
import { useFeatures, useObserved } from "../services.ts";
import { DocumentList } from "./document-list.tsx";
import { ProjectMenu } from "./project-menu.tsx";
import { SourceList } from "./source-list.tsx";

export const Library = memo(function Library() {
  const { activeDocument, feed } = useFeatures();
  const open = useObserved(activeDocument.current);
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
