import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { openPiSession } from "../../adapters/pi/pi-session.ts";
import { scribeExtension } from "../../extensions/scribe/index.ts";
import { startScriptedModel } from "./scripted-model.ts";
import { temporaryFolder } from "./temporary-folder.ts";

// Pi makes a provider available for any key that it finds in the environment.
for (const name of Object.keys(process.env))
  if (!/^(PATH|TMPDIR|TEMP|SystemRoot)$/i.test(name)) delete process.env[name];
process.env.PI_OFFLINE = "1";

const UNMETERED = { admit: () => ({ ok: true }), charge: () => undefined };

const servers = [];
afterAll(() => servers.forEach((server) => server.close()));

/** Real Pi with the Scribe extension, in a folder of its own, against a scripted server. */
export async function realPi(script) {
  const root = temporaryFolder();
  const workspace = join(root, "workspace");
  mkdirSync(join(workspace, "sources"), { recursive: true });
  const server = await startScriptedModel(script);
  servers.push(server);
  server.configure(root);
  const prompts = { instructions: "Be a good editor.", cycle: "Read." };
  const assignment = { projectId: "default-project", workspace, piFolder: join(root, "pi"), prompts };
  const openSession = (_assignment, hooks) =>
    openPiSession(assignment, {
      factories: [scribeExtension(hooks)],
      toolNames: hooks.tools.map(({ name }) => name),
      meter: hooks.meter ?? UNMETERED,
    });
  return { root, server, assignment, openSession };
}
