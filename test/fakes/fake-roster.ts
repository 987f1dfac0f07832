import { readdirSync } from "node:fs";
import { SUBAGENT_TOOLS } from "../../domain/partner/delegation/agent.ts";

const agents = readdirSync(new URL("../../experience/agents", import.meta.url))
  .map((file) => file.replace(".md", ""))
  .map((name) => ({ name, description: `The ${name}.`, prompt: `Be the ${name}.`, tools: SUBAGENT_TOOLS }));

/** The bundled agents by name, each with every tool, and with no wait for a disk. */
export const fakeRoster = async () => ({ agents, faults: [] });
