import { workerData } from "node:worker_threads";
import { snapshotDatabase } from "../adapters/sqlite/snapshot.ts";

// A thread of the storage process, so that copying and verifying the database holds up no save.
snapshotDatabase(workerData as Parameters<typeof snapshotDatabase>[0]);
