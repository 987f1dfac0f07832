import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { DATABASE_FILE } from "../adapters/filesystem/backup-layout.ts";
import { diskCheckerFiles } from "../adapters/filesystem/checker-files.ts";
import { diskWorkspaceFiles, indexPathOf } from "../adapters/filesystem/workspace-files.ts";
import { writeFault } from "../adapters/filesystem/write-probe.ts";
import { sqlitePassageIndex } from "../adapters/sqlite/passage-index.ts";
import { openReader } from "../adapters/sqlite/reader.ts";
import { sqliteStores } from "../adapters/sqlite/stores.ts";
import { systemClock } from "../adapters/system/clock.ts";
import { channelToThreadParent, lazyThread } from "../adapters/system/threads.ts";
import { openAnalysis } from "../application/analysis/analysis.ts";
import { analysisContract } from "../application/contracts/analysis.ts";
import { dispatcher } from "../application/rpc/contract.ts";
import { Peer } from "../application/rpc/peer.ts";
import { MODEL_FILES } from "../domain/evidence/on-device/model-files.ts";
import { provide, resolve } from "./container.ts";
import { childEntry } from "./installation.ts";

// A thread of the storage process, which runs in the data folder.
const dataFolder = process.cwd();
const checkerFiles = diskCheckerFiles(dataFolder);

const HANDLERS = provide("handlers", () =>
  openAnalysis({
    stores: sqliteStores(openReader(join(dataFolder, DATABASE_FILE))),
    files: diskWorkspaceFiles(dataFolder),
    clock: systemClock,
    models: {
      areInstalled: () => Object.values(MODEL_FILES).every((file) => checkerFiles.has(file)),
      searching: lazyThread(childEntry("models")),
      judging: lazyThread(childEntry("models")),
    },
    openIndex: (projectId) =>
      sqlitePassageIndex(writeFault(dataFolder) ? ":memory:" : indexPathOf(dataFolder, projectId)),
  }),
);

new Peer(channelToThreadParent(parentPort!), dispatcher(analysisContract, resolve(HANDLERS), "host"));
