import { setGlobalProxyFromEnv } from "node:http";
import type { FetchModelFile } from "../../application/storage/evidence/ports.ts";
import { addressOf } from "../../domain/evidence/on-device/model-files.ts";

const PARTIAL_CONTENT = 206;

/** Asks for one file by its revision, from an offset on. The request says nothing of the writer. */
export const modelHub =
  (hub: string | undefined): FetchModelFile =>
  async (file, offset, signal) => {
    const restore = setGlobalProxyFromEnv();
    const headers: Record<string, string> = offset > 0 ? { range: `bytes=${offset}-` } : {};
    const response = await fetch(addressOf(file, hub), { headers, signal }).finally(restore);
    if (!response.ok || !response.body) throw new Error(`the site answered ${response.status}`);
    return { offset: response.status === PARTIAL_CONTENT ? offset : 0, chunks: response.body };
  };
