import type { PDFDocumentProxy, PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { ContentsEntry } from "../../../../application/window/library/reader/open-source.ts";
import type { Original } from "../../../../application/window/library/reader/original.ts";
import type { Position } from "../../../../domain/library/reader/position.ts";

/** Up to here, reading all of a file is quicker than finding out which of it is needed. */
const SMALL_FILE_BYTES = 8 * 2 ** 20;
/** PDF.js begins by reading the entry of every page, and these may lie all through the file. */
const CHUNK_BYTES = 2 ** 11;
/** PDF.js keeps every byte, font and object that it has read. After this many more, the file is opened afresh. */
const RENEWED_AFTER = { bytes: 64 * 2 ** 20, pages: 600 };
const MAX_OUTLINE_ENTRIES = 5_000;

type OutlineNode = Awaited<ReturnType<PDFDocumentProxy["getOutline"]>>[number];

const folder = (name: string) => new URL(`pdfjs/${name}/`, document.baseURI).href;

/** Not imported, so that it loads while its worker starts and the file is read. */
export const loadPdfJs = () => import("pdfjs-dist/legacy/build/pdf.mjs");

/** One opening of a PDF, with a worker of its own. */
class Opening {
  readonly document: Promise<PDFDocumentProxy>;
  /** Rejects once a range cannot be read, which PDF.js would wait for without end. */
  readonly failure = Promise.withResolvers<never>();
  readonly used = { bytes: 0, pages: 0 };
  users = 0;
  readonly #port = new Worker(new URL("pdfjs-dist/legacy/build/pdf.worker.min.mjs", import.meta.url));

  constructor(private readonly original: Original) {
    this.document = Promise.race([this.#open(), this.failure.promise]);
  }

  /** Its fonts are the page's, and go only when PDF.js is told. */
  async close(): Promise<void> {
    await this.document.then(({ loadingTask }) => loadingTask.destroy()).catch(() => undefined);
    this.#port.terminate();
  }

  /** A large file is read only where it is needed. */
  async #input() {
    const size = await this.original.size();
    if (size <= SMALL_FILE_BYTES) return { data: await this.original.read(0, size) };
    const range = new (await loadPdfJs()).PDFDataRangeTransport(size, null);
    range.requestDataRange = (from, to) => {
      this.used.bytes += to - from;
      this.original.read(from, to).then((bytes) => range.onDataRange(from, bytes), this.failure.reject);
    };
    return { range };
  }

  async #open(): Promise<PDFDocumentProxy> {
    const [{ getDocument, PDFWorker }, input] = await Promise.all([loadPdfJs(), this.#input()]);
    const opened = await getDocument({
      ...input,
      worker: PDFWorker.create({ port: this.#port }),
      rangeChunkSize: CHUNK_BYTES,
      disableAutoFetch: true,
      disableStream: true,
      cMapUrl: folder("cmaps"),
      iccUrl: folder("iccs"),
      standardFontDataUrl: folder("standard_fonts"),
      wasmUrl: folder("wasm"),
      verbosity: 0,
    }).promise;
    this.used.bytes = 0;
    return opened;
  }
}

/** A source's PDF. Only its pages and their words are drawn: no link, form or script in it is ever live. */
export class PdfFile {
  #opening: Opening;

  constructor(private readonly original: Original) {
    this.#opening = new Opening(original);
  }

  pageCount(): Promise<number> {
    return this.#use(async ({ numPages }) => numPages);
  }

  withPage<T>(number: number, work: (page: PDFPageProxy, pdf: PDFDocumentProxy) => Promise<T>): Promise<T> {
    const { used } = this.#opening;
    if (used.bytes > RENEWED_AFTER.bytes || ++used.pages > RENEWED_AFTER.pages) {
      this.close();
      this.#opening = new Opening(this.original);
    }
    return this.#use(async (pdf) => {
      const page = await pdf.getPage(number);
      return work(page, pdf).finally(() => page.cleanup());
    });
  }

  outline(): Promise<ContentsEntry[]> {
    const flattened = (nodes: OutlineNode[], level: number): (OutlineNode & { level: number })[] =>
      nodes.flatMap((node) => [{ ...node, level }, ...flattened(node.items, level + 1)]);
    return this.#use(async (pdf) => {
      const nodes = flattened((await pdf.getOutline()) ?? [], 1).slice(0, MAX_OUTLINE_ENTRIES);
      const entries = nodes.map(async ({ title, level, dest }) => {
        // An entry may lead out of the file, or nowhere.
        const position = await positionOf(pdf, dest).catch(() => undefined);
        return position && title.trim() ? [{ title, level, position }] : [];
      });
      return (await Promise.all(entries)).flat();
    });
  }

  /** What is being drawn is finished first. */
  close(): void {
    this.#release(this.#opening);
  }

  async #use<T>(work: (pdf: PDFDocumentProxy) => Promise<T>): Promise<T> {
    const opening = this.#opening;
    opening.users++;
    try {
      return await Promise.race([opening.document.then(work), opening.failure.promise]);
    } finally {
      this.#release(opening);
    }
  }

  /** The count starts at 0 for this file's own hold. */
  #release(opening: Opening): void {
    if (--opening.users < 0) void opening.close();
  }
}

async function positionOf(pdf: PDFDocumentProxy, dest: OutlineNode["dest"]): Promise<Position | undefined> {
  const [target, mode, ...coordinates] =
    (typeof dest === "string" ? await pdf.getDestination(dest) : dest) ?? [];
  if (target === undefined) return undefined;
  const page = 1 + (typeof target === "number" ? target : await pdf.getPageIndex(target));
  const [x, y] = mode?.name === "XYZ" ? coordinates : mode?.name === "FitH" ? [0, coordinates[0]] : [];
  if (typeof y !== "number") return { page };
  const viewport = (await pdf.getPage(page)).getViewport({ scale: 1 });
  const fraction = viewport.convertToViewportPoint(x ?? 0, y)[1] / viewport.height;
  return { page, fraction: fraction > 0.15 && fraction < 1 ? fraction : undefined };
}
