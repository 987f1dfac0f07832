import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { installScribe } from "../support/product.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { WAIT } from "../support/scripts.ts";
import { mustRun, printTable } from "./measure.ts";

const REPLAY = fileURLToPath(new URL("cycles-replay.ts", import.meta.url));
const CYCLES = "300";

const tasks = (length) => Array.from({ length }, () => ({ agent: "researcher", task: "Look." }));

/** From the model's call to the request that brings back its result, with subagents that answer at once. */
async function timeDelegation(Mode, count, request) {
  const times = [];
  const model = await startScriptedModel(({ agent, turn }) => {
    if (agent) return { text: "Nothing." };
    times.push(performance.now());
    return turn === 0 ? { calls: [["subagent", request]] } : WAIT;
  });
  const scribe = installScribe();
  model.configure(scribe.dataFolder);
  await mustRun(scribe, "import", scribe.file("Draft.md", "A whale."));
  await mustRun(scribe, "review");
  await scribe.remove();
  model.close();
  if (model.requests.length !== count + 2) throw new Error(`${Mode}: not every subagent ran.`);
  return { Mode, "In all": times[1] - times[0], "A subagent": (times[1] - times[0]) / count };
}

export default async function subagents() {
  printTable("Scribe's own cost of delegating, through scribe review, ms", [
    await timeDelegation("Single", 1, tasks(1)[0]),
    await timeDelegation("Eight in parallel", 8, { tasks: tasks(8) }),
    await timeDelegation("A chain of 20", 20, { chain: tasks(20) }),
  ]);
  const flags = ["--expose-gc", "--experimental-transform-types", "--no-warnings"];
  printTable(
    "A long session with a scripted model",
    JSON.parse(execFileSync(process.execPath, [...flags, REPLAY, CYCLES])),
  );
}
