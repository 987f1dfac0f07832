import type { Core } from "../core.ts";
import type { WindowPorts } from "../ports.ts";
import { MaintenanceActions } from "./maintenance-actions.ts";
import { Presence } from "./presence.ts";

export const dataFeature = (
  core: Core<"host" | "alerts" | "preferences" | "feed" | "activeDocument">,
  { bridge, journal }: WindowPorts,
) => {
  const { preferences } = core;
  const maintenance = new MaintenanceActions(core.host);
  const presence = new Presence(core, bridge, journal);
  /** Resolves once there is a project or a fault to show. The open document is then on its way. */
  async function start(): Promise<void> {
    if (!(await maintenance.needsRecovery())) await Promise.all([preferences.load(), presence.takeOver()]);
  }
  return { preferences, maintenance, presence, start };
};

export type DataFeature = ReturnType<typeof dataFeature>;
