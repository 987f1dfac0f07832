import { join } from "node:path";
import { DATABASE_FILE } from "../adapters/filesystem/backup-layout.ts";
import { diskBackupStore } from "../adapters/filesystem/backup-store.ts";
import { diskCheckerFiles } from "../adapters/filesystem/checker-files.ts";
import { diskReinstatement } from "../adapters/filesystem/reinstatement.ts";
import { readSample } from "../adapters/filesystem/sample.ts";
import { diskWorkspaceFiles } from "../adapters/filesystem/workspace-files.ts";
import { writeFault } from "../adapters/filesystem/write-probe.ts";
import { admitCopy, admitDatabase } from "../adapters/sqlite/admission.ts";
import { compareFiles, isSoundLibrary } from "../adapters/sqlite/candidates.ts";
import { FileWatch } from "../adapters/sqlite/database-watch.ts";
import { Database } from "../adapters/sqlite/database.ts";
import { snapshotDatabase } from "../adapters/sqlite/snapshot.ts";
import { sqliteStores } from "../adapters/sqlite/stores.ts";
import { randomId, systemClock } from "../adapters/system/clock.ts";
import { download } from "../adapters/system/download.ts";
import { lazyProcess } from "../adapters/system/forked-process.ts";
import { modelHub } from "../adapters/system/model-hub.ts";
import { lazyThread, runInThread } from "../adapters/system/threads.ts";
import { Signal } from "../application/async/signal.ts";
import type { AnalysisContract } from "../application/contracts/analysis.ts";
import type { ConverterContract } from "../application/contracts/converter.ts";
import { DATABASE_DAMAGED } from "../application/contracts/data.ts";
import type { Notice } from "../application/contracts/notice.ts";
import type { RecogniserContract } from "../application/contracts/recogniser.ts";
import { storageContract } from "../application/contracts/storage.ts";
import { dispatcher } from "../application/rpc/contract.ts";
import { handshakeOf } from "../application/rpc/handshake.ts";
import { Peer } from "../application/rpc/peer.ts";
import { Committer } from "../application/storage/committer.ts";
import { newestGoodBackup } from "../application/storage/data/backups.ts";
import { guardAgainstDisplacement } from "../application/storage/data/displacement.ts";
import { NO_ROOM_TO_UPGRADE, restartOnceWritable } from "../application/storage/data/unwritable.ts";
import { openStorage } from "../application/storage/handlers.ts";
import { boundedConverter } from "../application/storage/library/bounded-converter.ts";
import { SessionTexts } from "../application/storage/manuscript/session-texts.ts";
import { DISK_FULL } from "../domain/data/disk-trouble.ts";
import { restoreAdvice } from "../domain/data/maintenance-report.ts";
import { MODEL_FILES } from "../domain/evidence/on-device/model-files.ts";
import { done, messageOf, refuse, type Refusal, type Result } from "../domain/result.ts";
import { provide, resolve } from "./container.ts";
import { childEntry, EXPERIENCE_FOLDER } from "./installation.ts";
import { PARENT_CHANNEL } from "./parent-channel.ts";

// The host starts this process in the data folder.
const dataFolder = process.cwd();
const databasePath = join(dataFolder, DATABASE_FILE);

const notices = new Signal<Notice>();

const BACKUP_STORE = provide("backupStore", () =>
  diskBackupStore(dataFolder, (paths) => runInThread(childEntry("snapshot"), paths)),
);
const watch = new FileWatch(databasePath);
/** Stands in for the file while its disk is full or read-only. */
let copy: Database | undefined;
const DATABASE = provide("database", () => copy ?? Database.open(databasePath, watch));
const STORES = provide("stores", () => sqliteStores(resolve(DATABASE)));
const SESSION_TEXTS = provide("session texts", () => new SessionTexts(resolve(STORES)));
const REINSTATEMENT = provide("reinstatement", () =>
  diskReinstatement(
    dataFolder,
    ".",
    {
      copyOwn: (to) => resolve(DATABASE).copyTo(to),
      isOwnLog: () => watch.isOwnLog(),
      copy: snapshotDatabase,
      isSound: isSoundLibrary,
      compare: compareFiles,
    },
    systemClock,
  ),
);
const COMMITTER = provide("committer", () => new Committer(resolve(STORES), systemClock));
const CONVERTER = provide("converter", () =>
  boundedConverter(
    lazyThread<ConverterContract>(childEntry("converter"), (notice) => notices.emit(notice)),
    systemClock,
  ),
);
const RECOGNISER = provide("recogniser", () => lazyProcess<RecogniserContract>(childEntry("recogniser")));
const ANALYSIS = provide("analysis", () => lazyThread<AnalysisContract>(childEntry("analysis")));

async function blocksOfMarkdown(markdown: string) {
  const [{ parseMarkdown }, { mdastToBlocks }] = await Promise.all([
    import("../adapters/formats/markdown/markdown.ts"),
    import("../adapters/formats/mdast/mdast-to-blocks.ts"),
  ]);
  return mdastToBlocks(parseMarkdown(markdown), randomId);
}

const HANDLERS = provide("handlers", () =>
  openStorage({
    stores: resolve(STORES),
    committer: resolve(COMMITTER),
    backupStore: resolve(BACKUP_STORE),
    folder: dataFolder,
    sessionTexts: resolve(SESSION_TEXTS),
    reinstatement: resolve(REINSTATEMENT),
    warn: (message) => notices.emit({ type: "host.alert", message }),
    notify: (notice) => notices.emit(notice),
    clock: systemClock,
    files: diskWorkspaceFiles(dataFolder),
    converter: resolve(CONVERTER),
    recogniser: resolve(RECOGNISER),
    checker: {
      wanted: Object.values(MODEL_FILES),
      files: diskCheckerFiles(dataFolder),
      fetch: modelHub(process.env.HF_ENDPOINT),
      onChange: (status) => notices.emit({ type: "checker.changed", status }),
    },
    download,
    readSample: () => readSample(EXPERIENCE_FOLDER, blocksOfMarkdown),
    newId: randomId,
    analysis: resolve(ANALYSIS),
  }),
);

function fail({ code, message: why }: Refusal, advice = ""): void {
  const message = `Scribe cannot open ${databasePath}, and has left it as it was. ${why}\n${advice}`.trim();
  new Peer(resolve(PARENT_CHANNEL)).notify({ type: "child.failed", code, message });
}

/** Ends without closing the database. The host starts storage again. */
const restart = () => void process.kill(process.pid, "SIGKILL");

function admitToRead(fault: unknown): Result<null> {
  const admitted = admitCopy(databasePath);
  if (!admitted.ok) return { ...admitted, message: `${admitted.message} ${messageOf(fault)}` };
  copy = Database.overCopy(admitted.value, fault);
  return done;
}

async function admit(): Promise<Result<null>> {
  const admitted = await admitDatabase(databasePath, {
    hasBackups: async () => (await resolve(BACKUP_STORE).list()).length > 0,
    backUp: () => resolve(BACKUP_STORE).create("before-migration", systemClock.now()),
  });
  return !admitted.ok && admitted.message.includes(DISK_FULL.message)
    ? admitToRead(NO_ROOM_TO_UPGRADE)
    : admitted;
}

async function serve(): Promise<void> {
  const fault = writeFault(dataFolder);
  const admitted = fault ? admitToRead(fault) : await admit();
  if (!admitted.ok && admitted.code === DATABASE_DAMAGED) {
    return fail(admitted, restoreAdvice(await newestGoodBackup(resolve(BACKUP_STORE))));
  }
  if (!admitted.ok) return fail(admitted);
  const dispatch = dispatcher(storageContract, resolve(HANDLERS), "host");
  const answer = fault
    ? restartOnceWritable(dispatch, () => !writeFault(dataFolder), restart)
    : guardAgainstDisplacement(dispatch, {
        watch,
        reinstatement: resolve(REINSTATEMENT),
        texts: () => resolve(SESSION_TEXTS).all(),
        clock: systemClock,
        notify: (notice) => notices.emit(notice),
        restart,
      });
  const host = new Peer(resolve(PARENT_CHANNEL), answer);
  resolve(COMMITTER).committed.subscribe((delivery) => host.notify({ type: "project.committed", delivery }));
  notices.subscribe((notice) => host.notify(notice));
  host.notify({ type: "child.ready", handshake: handshakeOf("storage", SCRIBE_BUILD) });
}

await serve().catch((error) => fail(refuse("start-up-failed", messageOf(error))));
