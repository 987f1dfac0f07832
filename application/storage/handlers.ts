import { done } from "../../domain/result.ts";
import type { StorageContract } from "../contracts/storage.ts";
import type { Handlers } from "../rpc/contract.ts";
import { openData } from "./data/handlers.ts";
import { bookFactHandlers, BookFacts } from "./evidence/book-facts.ts";
import { checkerHandlers } from "./evidence/checker-handlers.ts";
import { Claims } from "./evidence/claims.ts";
import { evidenceHandlers } from "./evidence/handlers.ts";
import { highlightHandlers } from "./evidence/highlights.ts";
import { libraryHandlers } from "./library/handlers.ts";
import { Projects } from "./library/projects.ts";
import { Recognition } from "./library/recognition.ts";
import { Rereading } from "./library/rereading.ts";
import { Sources } from "./library/sources.ts";
import { openTransfers } from "./library/transfers.ts";
import { openContinuity } from "./manuscript/continuity.ts";
import { Documents } from "./manuscript/documents.ts";
import { manuscriptHandlers } from "./manuscript/handlers.ts";
import { partnerRecordHandlers } from "./partner/handlers.ts";
import type { StoragePorts } from "./storage-ports.ts";
import { suggestionHandlers } from "./suggestion/handlers.ts";
import { releaseWhenThereIsRoom } from "./suggestion/suggestion-queue.ts";
import { Suggestions } from "./suggestion/suggestions.ts";

/** Bootstraps the data folder, and joins the features' handlers over the use cases that they share. */
export function openStorage(ports: StoragePorts): Handlers<StorageContract> {
  const { stores, committer, files, converter, newId, analysis } = ports;
  const suggestions = new Suggestions(stores, committer, newId);
  const claims = new Claims(stores, committer, analysis, newId);
  const bookFacts = new BookFacts(ports);
  const followers = [suggestions, claims, bookFacts];
  const documents = new Documents(stores, committer, suggestions, followers, newId);
  const projects = new Projects(stores, committer, documents, files, newId);
  const sources = new Sources(stores, committer, files, newId);
  const transfers = openTransfers(ports, documents, sources);
  const recognition = new Recognition(ports, sources);
  const continuity = openContinuity(ports, documents);
  projects.bootstrap();
  projects.opened.subscribe(() => continuity.tellNews());
  // The limit may have been raised while another project was open.
  projects.opened.subscribe(releaseWhenThereIsRoom(ports, suggestions));
  const evidence = evidenceHandlers(ports, suggestions, claims);
  const rereading = new Rereading(ports, sources, async (projectId) =>
    evidence["checks.run"]({ projectId, openInEachDocument: 0 }),
  );
  const data = openData(ports, documents, rereading);

  return {
    ...manuscriptHandlers(ports, documents, continuity, transfers),
    ...libraryHandlers(ports, projects, documents, sources, transfers, rereading, recognition),
    ...suggestionHandlers(ports, suggestions),
    ...evidence,
    ...bookFactHandlers(ports, bookFacts),
    ...checkerHandlers(ports),
    ...highlightHandlers(ports),
    ...partnerRecordHandlers(stores),
    ...data.handlers,
    "storage.close": async () => {
      rereading.stop();
      await recognition.close();
      await converter.stop();
      await analysis.stop();
      await data.close();
      stores.close();
      return done;
    },
  };
}
