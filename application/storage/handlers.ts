import { UNTITLED } from "../../domain/manuscript/document/document.ts";
import { done } from "../../domain/result.ts";
import type { NewId } from "../async/clock.ts";
import type { Analysis } from "../contracts/analysis.ts";
import type { StorageContract } from "../contracts/storage.ts";
import type { Handlers } from "../rpc/contract.ts";
import { openMaintenance, type MaintenancePorts } from "./data/maintenance.ts";
import { preferenceHandlers } from "./data/preferences.ts";
import { evidenceHandlers, withVerifiedEvidence } from "./evidence/handlers.ts";
import { libraryHandlers, type LibraryPorts } from "./library/handlers.ts";
import { listHandlers } from "./library/lists.ts";
import { Projects } from "./library/projects.ts";
import { SourceNames } from "./library/source-names.ts";
import { Sources } from "./library/sources.ts";
import { transferHandlers, type TransferPorts } from "./library/transfers.ts";
import { catchUpHandlers } from "./manuscript/catch-up.ts";
import { openContinuity, type ContinuityPorts } from "./manuscript/continuity.ts";
import { Documents } from "./manuscript/documents.ts";
import { historyHandlers } from "./manuscript/history.ts";
import { partnerRecordHandlers } from "./partner/handlers.ts";
import { Pages } from "./partner/pages.ts";
import { authorshipHandlers } from "./suggestion/authorship.ts";
import { releaseWhenThereIsRoom } from "./suggestion/suggestion-queue.ts";
import { Suggestions } from "./suggestion/suggestions.ts";

export interface StoragePorts extends LibraryPorts, TransferPorts, MaintenancePorts, ContinuityPorts {
  newId: NewId;
  analysis: Analysis;
}

/** Bootstraps the data folder and binds each storage operation to its use case. */
export function openStorage(ports: StoragePorts): Handlers<StorageContract> {
  const { stores, committer, files, converter, newId, analysis } = ports;
  const suggestions = new Suggestions(stores, committer, newId);
  const documents = new Documents(stores, committer, suggestions, newId);
  const projects = new Projects(stores, committer, documents, files);
  const sourceNames = new SourceNames(stores, files);
  const sources = new Sources(stores, committer, files, sourceNames, newId);
  const pages = new Pages(stores);
  const continuity = openContinuity(ports, documents);
  projects.bootstrap();
  const releaseQueued = releaseWhenThereIsRoom(ports, suggestions);
  const maintenance = openMaintenance(ports, documents);

  return {
    ...libraryHandlers(ports, documents, sources, sourceNames),
    ...catchUpHandlers(stores, documents, continuity.lineage, newId),
    ...continuity.handlers,
    ...listHandlers(stores.lists, analysis),
    ...authorshipHandlers(ports),
    ...transferHandlers(ports, documents, sources),
    ...preferenceHandlers(stores, committer),
    ...historyHandlers(ports, documents),
    ...maintenance.handlers,
    ...partnerRecordHandlers(stores, pages, suggestions),
    ...evidenceHandlers({ ...ports, suggestions }),
    "project.open": ({ name }) => {
      continuity.tellNews();
      const opened = projects.open(name);
      // The limit may have been raised while another project was open.
      if (opened.ok) releaseQueued(opened.value.project.id);
      return opened;
    },
    "project.snapshot": ({ projectId }) => projects.snapshot(projectId),
    "document.create": ({ projectId }) => documents.create(projectId, UNTITLED, []),
    "reading.backlog": ({ projectId }) => pages.backlog(projectId),
    "reading.page": (input) => pages.page(input),
    "reading.markReviewed": ({ marks }) => pages.markReviewed(marks),
    "suggestion.propose": withVerifiedEvidence(stores, analysis, (input) => suggestions.propose(input)),
    "suggestion.revise": withVerifiedEvidence(stores, analysis, (input) => suggestions.revise(input)),
    "suggestion.retract": (input) => suggestions.retract(input),
    "storage.close": async () => {
      await converter.stop();
      await analysis.stop();
      await maintenance.close();
      stores.close();
      return done;
    },
  };
}
