import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { getDocument, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
// Makes PDF.js parse in this thread, which is already not the one that saves or draws.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";

export type Pdf = PDFDocumentProxy;

const FOLDERS = { cMapUrl: "cmaps", standardFontDataUrl: "standard_fonts", wasmUrl: "wasm" };

/**
 * Opens a PDF outside the window, for as long as `work` takes. `assets` is the folder of PDF.js's character maps,
 * fonts and decoders. Rejects as PDF.js does when the file is damaged or needs a password.
 */
export async function withPdf<T>(
  bytes: Uint8Array,
  assets: string,
  work: (pdf: Pdf) => Promise<T>,
  options: Parameters<typeof getDocument>[0] = {},
): Promise<T> {
  const task = getDocument({
    // PDF.js takes the buffer that it is given, and the original is still wanted.
    data: new Uint8Array(bytes),
    verbosity: 0,
    // PDF.js takes Electron's utility processes for a browser, so nothing is left to its defaults for Node.
    disableFontFace: true,
    useSystemFonts: false,
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
    BinaryDataFactory: class {
      fetch = async ({ kind, filename }: { kind: keyof typeof FOLDERS; filename: string }) =>
        new Uint8Array(await readFile(join(assets, FOLDERS[kind], filename)));
    },
    ...options,
  });
  try {
    return await work(await task.promise);
  } finally {
    await task.destroy();
  }
}
