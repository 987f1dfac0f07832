import { join } from "node:path";
import { discoverAgents } from "../adapters/filesystem/agent-files.ts";
import { writeToDisk } from "../adapters/filesystem/durable-files.ts";
import type { AgentPorts } from "../application/agent/agent-service.ts";
import { standingInstructions } from "../domain/partner/standing-instructions.ts";
import { scribeExtension } from "../extensions/scribe/index.ts";

type PiPorts = Pick<AgentPorts, "openSession" | "openModelSetup" | "discoverAgents">;

/** Pi with Scribe's two extensions. It takes about a second to load, so it is imported only when first needed. */
export function piPorts(experienceFolder: string): PiPorts {
  const skillsFolder = join(experienceFolder, "skills");
  return {
    async openSession(assignment, hooks) {
      const { openPiSession } = await import("../adapters/pi/pi-session.ts");
      const { agenticHarness, subagentHarness } = await import("../extensions/agentic-harness/index.ts");
      const prompts = { ...assignment.prompts, instructions: standingInstructions(assignment.prompts) };
      return openPiSession({ ...assignment, prompts }, hooks, {
        skillsFolder,
        forPartner: [scribeExtension(hooks), agenticHarness(hooks, skillsFolder)],
        forSubagent: (job) => subagentHarness(job, skillsFolder, assignment.prompts.summary),
      });
    },
    async openModelSetup({ piFolder }) {
      const { PiModelSetup } = await import("../adapters/pi/pi-model-setup.ts");
      return new PiModelSetup(piFolder, writeToDisk);
    },
    discoverAgents: ({ piFolder }) =>
      discoverAgents([join(experienceFolder, "agents"), join(piFolder, "agents")]),
  };
}
