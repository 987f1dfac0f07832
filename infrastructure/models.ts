import { parentPort } from "node:worker_threads";
import { diskCheckerFiles } from "../adapters/filesystem/checker-files.ts";
import { modelHandlers } from "../adapters/onnx/models.ts";
import { channelToThreadParent } from "../adapters/system/threads.ts";
import { modelsContract } from "../application/contracts/models.ts";
import { dispatcher } from "../application/rpc/contract.ts";
import { Peer } from "../application/rpc/peer.ts";
import { provide, resolve } from "./container.ts";

// Threads of the analysis thread, so that a search by words never waits for a model.
const files = diskCheckerFiles(process.cwd());

const HANDLERS = provide("handlers", () =>
  modelHandlers(async (file) => {
    if (await files.isIntact(file)) return files.pathOf(file);
    throw new Error(`Its file ${file.name} is damaged. Remove the checker, and install it again.`);
  }),
);

new Peer(channelToThreadParent(parentPort!), dispatcher(modelsContract, resolve(HANDLERS), "host"));
