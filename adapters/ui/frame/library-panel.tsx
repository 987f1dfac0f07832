import "../library/library.css";
import { memo } from "react";
import { ProjectMenu } from "../commands/project-menu.tsx";
import { Contained } from "../controls/contained.tsx";
import { ResizeHandle } from "../controls/resize-handle.tsx";
import { useObserved } from "../controls/use-observed.ts";
import { DocumentList } from "../library/document-list.tsx";
import { SourceList } from "../library/source-list.tsx";
import { Outline } from "../manuscript/outline.tsx";
import { useFeatures } from "./context.ts";

export const LibraryPanel = memo(function LibraryPanel() {
  const { activeDocument, feed } = useFeatures();
  const open = useObserved(activeDocument.current);
  const projectId = useObserved(feed.project)?.id;
  return (
    <nav className="library" aria-label="Library">
      <Contained name="The library">
        <ProjectMenu />
        <DocumentList />
        {open && <Outline open={open} />}
        <SourceList key={projectId} />
      </Contained>
      <ResizeHandle panel="library" edge="right" />
    </nav>
  );
});
