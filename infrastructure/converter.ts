import { parentPort } from "node:worker_threads";
import { readOutsideFile } from "../adapters/filesystem/outside-files.ts";
import { converterHandlers } from "../adapters/formats/converter.ts";
import { randomId } from "../adapters/system/clock.ts";
import { channelToThreadParent } from "../adapters/system/threads.ts";
import { converterContract } from "../application/contracts/converter.ts";
import { dispatcher } from "../application/rpc/contract.ts";
import { Peer } from "../application/rpc/peer.ts";
import { provide, resolve } from "./container.ts";
import { PDF_ASSETS } from "./installation.ts";

// PDF.js loads the canvas library, which would read every font on the computer. This thread draws no text.
process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";

// A thread of the storage process, so that saves go on while a book is converted.
const HANDLERS = provide("handlers", () =>
  converterHandlers({
    newId: randomId,
    readFile: readOutsideFile,
    pdfAssets: PDF_ASSETS,
    locale: new Intl.Collator().resolvedOptions().locale,
    onPage: (page, of) => storage.notify({ type: "transfer.progress", page, of }),
  }),
);

const storage: Peer = new Peer(
  channelToThreadParent(parentPort!),
  dispatcher(converterContract, resolve(HANDLERS), "host"),
);
