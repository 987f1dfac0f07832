import { done, ok } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { libraryOperations } from "../../contracts/library.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Committer } from "../committer.ts";
import type { Documents } from "../manuscript/documents.ts";
import { ManuscriptSearch } from "../manuscript/manuscript-search.ts";
import type { Stores, WorkspaceFiles } from "../ports.ts";
import { DocumentShelf } from "./document-shelf.ts";
import { eraseFromTrash } from "./erase.ts";
import type { ReadSample } from "./ports.ts";
import { ProjectShelf } from "./project-shelf.ts";
import { addSample } from "./sample.ts";
import type { SourceNames } from "./source-names.ts";
import { SourceShelf } from "./source-shelf.ts";
import type { Sources } from "./sources.ts";

export interface LibraryPorts {
  stores: Stores;
  committer: Committer;
  files: WorkspaceFiles;
  analysis: Analysis;
  newId: NewId;
  readSample: ReadSample;
}

export function libraryHandlers(
  { stores, committer, files, analysis, newId, readSample }: LibraryPorts,
  documents: Documents,
  sources: Sources,
  sourceNames: SourceNames,
): Handlers<typeof libraryOperations> {
  const shelves = {
    project: new ProjectShelf(stores, committer, documents, files, newId),
    document: new DocumentShelf(stores, committer, documents),
    source: new SourceShelf(stores, committer, files, sourceNames, analysis),
  };
  const manuscript = new ManuscriptSearch(stores, committer, documents);
  return {
    "manuscript.countWords": ({ documentIds }) => ok(manuscript.countWords(documentIds)),
    "manuscript.find": ({ documentIds, query, limit }) => ok(manuscript.find(documentIds, query, limit)),
    "manuscript.replace": ({ documentIds, ...request }) => ok(manuscript.replace(documentIds, request)),
    "manuscript.undoReplace": ({ documents: replaced, ...request }) =>
      ok(manuscript.undoReplace(replaced, request)),
    "project.addSample": () => addSample(stores, shelves.project, sources, readSample),
    "project.list": () => ok(stores.projects.list()),
    "project.create": ({ name }) => shelves.project.create(name),
    "project.rename": ({ projectId, name }) => shelves.project.rename(projectId, name),
    "project.trash": ({ projectId }) => shelves.project.trash(projectId),
    "document.rename": ({ documentId, name }) => shelves.document.rename(documentId, name),
    "document.move": ({ documentId, beforeId }) => shelves.document.move(documentId, beforeId),
    "document.trash": ({ documentId }) => shelves.document.trash(documentId),
    "project.dropBlankPage": ({ projectId }) => shelves.document.dropBlankPage(projectId),
    "source.readPart": ({ sourceId, index, quote }) => shelves.source.readPart(sourceId, index, quote),
    "source.rename": ({ sourceId, name }) => shelves.source.rename(sourceId, name),
    "source.trash": ({ sourceId }) => shelves.source.trash(sourceId),
    "trash.list": ({ projectId }) =>
      ok(
        stores.trash
          .list()
          .filter((item) => item.kind === "project" || item.projectId === projectId)
          .filter(({ id }) => !shelves.document.isBlankPage(id)),
      ),
    "trash.erase": ({ id }) => eraseFromTrash({ stores, files, analysis }, shelves.source, id),
    "trash.restore": ({ id }) => {
      const item = stores.trash.get(id);
      return item ? shelves[item.kind].restore(id) : done;
    },
  };
}
