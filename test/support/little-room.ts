import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const onPosix = process.platform === "win32" ? it.skip : it;

/**
 * Runs `call` where a limit on file size ends a write part of the way through, as a disk that fills does, and
 * gives the code of its refusal or error. It can use the adapter as `adapter`, and 100 kB as `book`.
 */
export function withLittleRoom(adapter, call) {
  const url = pathToFileURL(join(process.cwd(), "adapters", adapter));
  const script = `process.on("SIGXFSZ", () => {});
    const adapter = await import(${JSON.stringify(url)});
    const book = Buffer.alloc(100_000, "a");
    console.log(await (async () => ${call})().then((result) => result?.code, (error) => error.code));`;
  const limited = 'ulimit -f 16; exec "$0" --input-type=module -e "$1"';
  return execFileSync("sh", ["-c", limited, process.execPath, script], { encoding: "utf8" }).trim();
}
