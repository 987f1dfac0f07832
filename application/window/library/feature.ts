import type { Core } from "../core.ts";
import { FileActions } from "./file-actions.ts";
import { ImageActions } from "./image-actions.ts";
import { LibraryActions } from "./library-actions.ts";
import { ListActions } from "./list-actions.ts";
import { ProjectActions } from "./project-actions.ts";
import { rereadSources } from "./reread-sources.ts";
import { ScanActions } from "./scan-actions.ts";
import { SourceReader } from "./source-reader.ts";

export const libraryFeature = (
  core: Core<
    "host" | "clock" | "alerts" | "feed" | "projectId" | "activeDocument" | "inbox" | "layout" | "drafts"
  >,
) => {
  rereadSources(core);
  const files = new FileActions(core);
  return {
    ...core,
    projects: new ProjectActions(core),
    contents: new LibraryActions(core),
    files,
    scans: new ScanActions(core, files),
    images: new ImageActions(core),
    lists: new ListActions(core),
    sourceReader: new SourceReader(core),
  };
};

export type LibraryFeature = ReturnType<typeof libraryFeature>;
