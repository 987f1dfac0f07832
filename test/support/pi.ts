import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Harness } from "../../application/agent/delegation/harness.ts";
import { piPorts } from "../../infrastructure/pi.ts";
import { startScriptedModel } from "./scripted-model.ts";
import { temporaryFolder } from "./temporary-folder.ts";

// Pi makes a provider available for any key that it finds in the environment.
for (const name of Object.keys(process.env))
  if (!/^(PATH|TMPDIR|TEMP|SystemRoot)$/i.test(name)) delete process.env[name];
process.env.PI_OFFLINE = "1";

export const EXPERIENCE_FOLDER = fileURLToPath(new URL("../../experience", import.meta.url));

const UNMETERED = {
  admit: () => ({ ok: true }),
  reserve: async () => ({ ok: true, value: () => undefined }),
};

const servers = [];
afterAll(() => servers.forEach((server) => server.close()));

/** Real Pi with Scribe's extensions, in a folder of its own, against a scripted server. */
export async function realPi(script) {
  const root = temporaryFolder();
  const workspace = join(root, "workspace");
  mkdirSync(join(workspace, "sources"), { recursive: true });
  const server = await startScriptedModel(script);
  servers.push(server);
  server.configure(root);
  const prompts = {
    instructions: "Be a good editor.",
    cycle: "Read.",
    review: "Check.",
    summary: "Summarise.",
  };
  const assignment = { projectId: "default-project", workspace, piFolder: join(root, "pi"), prompts };
  const ports = piPorts(EXPERIENCE_FOLDER);
  const discoverAgents = () => ports.discoverAgents(assignment);
  const quiet = {
    tools: [],
    meter: UNMETERED,
    workflows: { guidance: () => "", record: () => "", summaryPrompt: "Summarise." },
    onActivity: () => undefined,
    houseRules: async () => "",
    showSource: async (_name, text) => text,
    inHand: () => [],
    onRefusal: () => undefined,
    onRevision: () => undefined,
  };
  const openSession = (_assignment, hooks) =>
    ports.openSession(assignment, { ...quiet, harness: new Harness(discoverAgents), ...hooks });
  const openModelSetup = () => ports.openModelSetup(assignment);
  return { root, server, assignment, openSession, openModelSetup, discoverAgents };
}
