import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { REVISION_CHANNEL, type PartnerHooks } from "../../application/agent/ports.ts";
import { Revision } from "../../domain/identity.ts";
import { registerTool } from "../register-tool.ts";

export const scribeExtension =
  (hooks: PartnerHooks): ExtensionFactory =>
  (pi) => {
    for (const tool of hooks.tools) registerTool(pi, tool);
    pi.events.on(REVISION_CHANNEL, (revision) => hooks.onRevision(Revision.parse(revision)));
  };
