import type { Core } from "../core.ts";
import type { WindowPorts } from "../ports.ts";
import { FileActions } from "./file-actions.ts";
import { ImageActions } from "./image-actions.ts";
import { LibraryActions } from "./library-actions.ts";
import { ListActions } from "./list-actions.ts";
import { ProjectActions } from "./project-actions.ts";
import { SourceReader } from "./source-reader.ts";

export function libraryFeature(
  ports: WindowPorts,
  core: Core<"alerts" | "feed" | "activeDocument" | "inbox" | "layout" | "drafts">,
) {
  const { alerts, feed, activeDocument, drafts } = core;
  const projectId = feed.projectId.get;
  return {
    ...core,
    projects: new ProjectActions(ports.bridge, feed, activeDocument, alerts),
    contents: new LibraryActions(ports.bridge, feed, activeDocument, alerts),
    files: new FileActions(ports.bridge, activeDocument, alerts, projectId),
    images: new ImageActions(ports.bridge, alerts, projectId),
    lists: new ListActions(ports.bridge, alerts, projectId, drafts),
    sourceReader: new SourceReader(ports.bridge, alerts),
  };
}

export type LibraryFeature = ReturnType<typeof libraryFeature>;
