import type { RecogniserContract } from "../../application/contracts/recogniser.ts";
import type { Handlers } from "../../application/rpc/contract.ts";
import type { ReadOutsideFile } from "../../application/storage/library/ports.ts";
import { formatOf } from "../../domain/library/transfer/file-formats.ts";
import { MAX_FILE_BYTES } from "../../domain/library/transfer/limits.ts";
import { ok } from "../../domain/result.ts";
import { assembleScan } from "./scan/assemble.ts";
import { drawPdfPage, drawPicture } from "./scan/page-image.ts";
import { recognisePage, type TesseractWorker } from "./scan/tesseract.ts";

export interface RecogniserPorts {
  readFile: ReadOutsideFile;
  pdfAssets: string;
  /** The same one each time. */
  worker: TesseractWorker;
}

export function recogniserHandlers({
  readFile,
  pdfAssets,
  worker,
}: RecogniserPorts): Handlers<RecogniserContract> {
  return {
    async "scan.recognise"({ file, page }) {
      const bytes = await readFile(file, MAX_FILE_BYTES);
      if (!bytes.ok) return bytes;
      const image = formatOf(file.name, ["pdf"])
        ? await drawPdfPage(bytes.value, page, pdfAssets)
        : await drawPicture(bytes.value, page);
      const recognised = await recognisePage(worker, image);
      return ok(Buffer.from(JSON.stringify(recognised)));
    },
    "scan.assemble": (input) => assembleScan(input, { readFile, pdfAssets }),
  };
}
