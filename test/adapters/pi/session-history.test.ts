import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { continueSession } from "../../../adapters/pi/session-history.ts";
import { onPosix, withLittleRoom } from "../../support/little-room.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

describe("a transcript that has been summarised", () => {
  onPosix("stays whole when the disk fills while it is being shortened", () => {
    const workspace = temporaryFolder();
    const history = continueSession(workspace);
    const say = (role, text) =>
      history.appendMessage({ role, content: [{ type: "text", text }], timestamp: 0 });
    say("user", "Read this.");
    history.appendCompaction("The story so far.", say("assistant", "word ".repeat(20_000)), 20_000);
    const file = history.getSessionFile();
    const before = readFileSync(file, "utf8");

    const call = `adapter.forgetSummarised(adapter.continueSession(${JSON.stringify(workspace)}))`;
    withLittleRoom("pi/session-history.ts", call);

    expect(readFileSync(file, "utf8")).toBe(before);
    expect(readdirSync(dirname(file))).toEqual([basename(file)]);
  });
});
