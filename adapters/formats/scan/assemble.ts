import { join } from "node:path";
import type { OutsideFile } from "../../../application/contracts/library.ts";
import { keptPageName } from "../../../application/contracts/recogniser.ts";
import type { ReadOutsideFile } from "../../../application/storage/library/ports.ts";
import type { RecognisedPage } from "../../../domain/library/scan/scanned-pages.ts";
import { MAX_FILE_BYTES } from "../../../domain/library/transfer/limits.ts";
import { importSource } from "../import/import-file.ts";

/** Converts a scan again, with the recognised pages that are kept in a folder. */
export function assembleScan(
  { file, folder }: { file: OutsideFile; folder: string },
  { readFile, pdfAssets }: { readFile: ReadOutsideFile; pdfAssets: string },
) {
  /** One that is missing or damaged counts as unread. */
  async function keptPage(page: number): Promise<RecognisedPage | undefined> {
    const name = keptPageName(page);
    const kept = await readFile({ name, path: join(folder, name) }, MAX_FILE_BYTES);
    try {
      return kept.ok ? (JSON.parse(new TextDecoder().decode(kept.value)) as RecognisedPage) : undefined;
    } catch {
      return undefined;
    }
  }
  return importSource(file, { readFile, pdfAssets, onPage: () => undefined, keptPage });
}
