import type { Download } from "../../application/storage/library/ports.ts";
import { isRemote } from "../../domain/library/transfer/image.ts";
import { tooLarge } from "../../domain/library/transfer/limits.ts";
import { messageOf, ok, refuse } from "../../domain/result.ts";

const TIME_LIMIT_MS = 30_000;

export const download: Download = async (url, maxBytes) => {
  const failed = (why: string) => refuse("not-fetched", `${url} could not be fetched: ${why}.`);
  if (!isRemote(url)) return failed("it is not a web address");
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    if (!response.ok || !response.body) return failed(`the site answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body) {
      if ((size += chunk.length) > maxBytes) return tooLarge(url, maxBytes);
      chunks.push(chunk);
    }
    return ok(Buffer.concat(chunks));
  } catch (error) {
    return failed(messageOf((error as Error).cause ?? error));
  }
};
