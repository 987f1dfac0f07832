import { constants, setPriority } from "node:os";
import { readOutsideFile } from "../adapters/filesystem/outside-files.ts";
import { recogniserHandlers } from "../adapters/formats/recogniser.ts";
import { startTesseract } from "../adapters/formats/scan/tesseract.ts";
import { channelToForkParent } from "../adapters/system/forked-process.ts";
import { recogniserContract } from "../application/contracts/recogniser.ts";
import { dispatcher } from "../application/rpc/contract.ts";
import { Peer } from "../application/rpc/peer.ts";
import { provide, resolve } from "./container.ts";
import { built, PDF_ASSETS } from "./installation.ts";

// A process and not a thread: only so can it give way to typing on every system, and crash without storage.
setPriority(constants.priority.PRIORITY_LOW);

const TESSERACT = provide("tesseract", () =>
  startTesseract({ workerPath: built("tesseract", "worker.cjs"), langPath: built("tesseract") }),
);
const HANDLERS = provide("handlers", () =>
  recogniserHandlers({
    readFile: readOutsideFile,
    pdfAssets: PDF_ASSETS,
    worker: () => resolve(TESSERACT),
  }),
);

new Peer(channelToForkParent(), dispatcher(recogniserContract, resolve(HANDLERS), "host"));
