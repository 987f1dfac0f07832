import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { forkChild } from "../../adapters/system/forked-process.ts";
import { launchInMemory } from "../fakes/memory-process.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

function forkEcho(launch) {
  const entry = join(launch.cwd, "echo.js");
  writeFileSync(entry, "process.on('message', (message) => process.send([message, process.env.NAME]))");
  return forkChild(() => entry)(launch);
}
const memoryEcho = launchInMemory((channel, { env }) =>
  channel.onMessage((message) => channel.send([message, env.NAME])),
);

describe.each([
  ["memory", memoryEcho],
  ["fork", forkEcho],
])("LaunchChild (%s)", (_name, launch) => {
  it("carries messages both ways, closes when killed, and ignores sends after that", async () => {
    const { channel, kill } = launch({ child: "storage", cwd: temporaryFolder(), env: { NAME: "echo" } });
    const reply = new Promise((resolve) => channel.onMessage(resolve));
    const closed = new Promise((resolve) => channel.onClose(resolve));
    channel.send("hello");
    expect(await reply).toEqual(["hello", "echo"]);

    kill();
    await closed;
    expect(() => channel.send("late")).not.toThrow();
  });
});
