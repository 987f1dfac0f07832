import type { NewId } from "../../application/async/clock.ts";
import type { ConverterContract } from "../../application/contracts/converter.ts";
import type { Handlers } from "../../application/rpc/contract.ts";
import { sha256Of } from "../../application/storage/data/checksum.ts";
import type { ReadOutsideFile } from "../../application/storage/library/ports.ts";
import { MAX_FILE_BYTES, MAX_IMAGE_BYTES, MEGABYTE } from "../../domain/library/transfer/limits.ts";
import { paperFor } from "../../domain/library/transfer/paper.ts";
import { ok, refuse } from "../../domain/result.ts";
import { exportFile } from "./export/export-file.ts";
import { asStoredImage } from "./import/images.ts";
import { importDocument, importSource } from "./import/import-file.ts";

export interface ConverterPorts {
  newId: NewId;
  readFile: ReadOutsideFile;
  /** The computer's, which chooses the paper. */
  locale: string;
  /** The folder of PDF.js's character maps, fonts and decoders. */
  pdfAssets: string;
  onPage: (page: number, of: number) => void;
}

const NOT_AN_IMAGE = refuse(
  "not-an-image",
  `That is not an image that Scribe can show. Use a PNG, JPEG, GIF, WebP or SVG file of up to ${MAX_IMAGE_BYTES / MEGABYTE} MB.`,
);

export const converterHandlers = (ports: ConverterPorts): Handlers<ConverterContract> => ({
  "convert.document": (file) => importDocument(file, ports),
  "convert.source": (file) => importSource(file, ports),
  async "convert.checksum"(file) {
    const bytes = await ports.readFile(file, MAX_FILE_BYTES);
    return bytes.ok ? ok(await sha256Of(bytes.value)) : bytes;
  },
  "convert.export": (request) => exportFile(request, ports.readFile, paperFor(ports.locale)),
  "convert.image"(bytes) {
    const image = asStoredImage(bytes);
    return image ? ok(image) : NOT_AN_IMAGE;
  },
});
