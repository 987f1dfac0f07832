import { storageContract } from "../../application/contracts/storage.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { Committer } from "../../application/storage/committer.ts";
import { openStorage } from "../../application/storage/handlers.ts";
import { SessionTexts } from "../../application/storage/manuscript/session-texts.ts";
import { refuse } from "../../domain/result.ts";
import { FakeClock } from "../fakes/fake-clock.ts";
import { memoryAnalysis } from "../fakes/memory-analysis.ts";
import { memoryBackupStore } from "../fakes/memory-backup-store.ts";
import { memoryConverter } from "../fakes/memory-converter.ts";
import { memoryRecogniser } from "../fakes/memory-recogniser.ts";
import { memoryStores } from "../fakes/memory-stores.ts";
import { memoryWorkspaceFiles } from "../fakes/memory-workspace-files.ts";
import { counter, paragraph, valueOf } from "./blocks.ts";

export const projectId = "default-project";

/** The storage use cases behind their dispatcher, on fakes unless told otherwise. */
export function openTestStorage({
  stores = memoryStores(),
  files = memoryWorkspaceFiles(),
  clock = new FakeClock(),
  backupStore = memoryBackupStore(),
  download = async () => refuse("not-fetched", "There is no network."),
  warn = () => undefined,
  notify = () => undefined,
  see,
  folder = "/data",
  displacement,
  models,
  analysis = memoryAnalysis(stores, files, undefined, clock, models),
} = {}) {
  const newId = counter();
  const outside = new Map();
  const deliveries = [];
  const committer = new Committer(stores, clock);
  committer.committed.subscribe((delivery) => deliveries.push(delivery));
  const converter = memoryConverter((path) => outside.get(path) ?? files.attachments?.get(path), newId);
  const sessionTexts = new SessionTexts(stores);
  const handlers = openStorage({
    folder,
    sessionTexts,
    reinstatement: { pending: () => displacement, clear: () => undefined },
    warn,
    backupStore,
    clock,
    stores,
    committer,
    files,
    converter,
    recogniser: memoryRecogniser((path) => files.attachments.get(path), see),
    notify,
    checker: {
      wanted: [{ bytes: 1 }],
      files: { folder, has: () => models?.isInstalled, receivedBytes: () => 0 },
    },
    download,
    newId,
    analysis,
  });
  const call = dispatcher(storageContract, handlers, "host");
  const must = async (name, input) => valueOf(await call(name, input));
  files.prepare(projectId);

  function file(name, content) {
    outside.set(name, content);
    return { name, path: name };
  }

  /** Imports Markdown, and gives a handle that saves paragraphs as a window would. */
  async function importDraft(markdown) {
    const { id: documentId } = await must("document.import", { projectId, file: file("Draft.md", markdown) });
    const blocks = JSON.parse((await must("document.open", { documentId })).blocksJson);
    const save = ({ put = [], remove = [], decisions = [] }) => {
      const baseRevision = stores.documents.get(documentId).revision;
      return must("document.save", {
        commandId: newId(),
        documentId,
        baseRevision,
        changes: { put, remove },
        decisions,
      });
    };
    const reworded = (index, text) => ({
      position: blocks[index].position,
      block: paragraph(blocks[index].block.id, text),
    });
    return {
      documentId,
      blocks,
      save,
      reworded,
      rewrite: (index, text) => save({ put: [reworded(index, text)] }),
    };
  }

  const snapshot = () => must("project.snapshot", { projectId });
  return {
    call,
    must,
    handlers,
    sessionTexts,
    committer,
    converter,
    stores,
    files,
    clock,
    backupStore,
    deliveries,
    newId,
    file,
    importDraft,
    snapshot,
  };
}
