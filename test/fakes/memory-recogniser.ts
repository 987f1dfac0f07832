import { recogniserContract } from "../../application/contracts/recogniser.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { UNAVAILABLE } from "../../application/rpc/peer.ts";
import { ok, refuse } from "../../domain/result.ts";
import { PDF_ASSETS } from "../support/pdf.ts";
import { readingFrom } from "./memory-converter.ts";

/** Puts a text together as the real one does, but finds on each page the line that `see` gives for it. */
export function memoryRecogniser(read, see = async (_page) => "") {
  let stopped = Promise.withResolvers();
  const handlers = {
    async "scan.recognise"({ file, page }) {
      if (!(await read(file.path))) return refuse("unreadable", `${file.name} is absent.`);
      const text = await see(page);
      const runs = text ? [{ text, x: 30, y: 300, width: 300, size: 10 }] : [];
      return ok(Buffer.from(JSON.stringify({ width: 420, height: 595, runs, hasIllegible: false })));
    },
    async "scan.assemble"(input) {
      const { assembleScan } = await import("../../adapters/formats/scan/assemble.ts");
      return assembleScan(input, { readFile: readingFrom(read), pdfAssets: PDF_ASSETS });
    },
  };
  const dispatch = dispatcher(recogniserContract, handlers, "host");
  return {
    call: (name, input) => Promise.race([dispatch(name, input), stopped.promise]),
    async stop() {
      stopped.resolve(UNAVAILABLE);
      stopped = Promise.withResolvers();
    },
  };
}
