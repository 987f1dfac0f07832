import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { printTable } from "./measure.ts";

const REPLAY = fileURLToPath(new URL("hour-replay.ts", import.meta.url));

/** The replay runs Scribe's sources on a simulated clock, and they need more of Node than type stripping. */
export default async function hour({ manuscripts }) {
  const rows = [];
  for (const { name, markdown } of manuscripts) {
    const replay = spawn(process.execPath, ["--experimental-transform-types", "--no-warnings", REPLAY]);
    replay.stdin.end(markdown);
    const [output, errors] = await Promise.all([text(replay.stdout), text(replay.stderr)]);
    if (errors) throw new Error(errors);
    rows.push(...JSON.parse(output).map((row) => ({ Text: name, ...row })));
  }
  printTable("An hour of writing with the partner on (a scripted model, four seconds a request)", rows);
}
