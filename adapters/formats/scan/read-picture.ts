import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { ok } from "../../../domain/result.ts";
import { readPrinted, type KeptPage } from "../pdf/read-printed.ts";
import { countPicturePages } from "./picture-pages.ts";

/** A picture has no text until its pages have been recognised. */
export async function readPicture(
  name: string,
  bytes: Uint8Array,
  report: ConversionReport,
  { keptPage }: { keptPage?: KeptPage },
) {
  const count = await countPicturePages(name, bytes);
  if (!count.ok) return count;
  const pages = Array.from({ length: count.value }, () => ({ width: 0, height: 0, runs: [] }));
  const scans = { bare: pages.map((_, index) => index + 1), layered: [] };
  return ok(await readPrinted({ pages, scans }, report, keptPage));
}
