import type { Core } from "../core.ts";
import type { WindowPorts } from "../ports.ts";
import { MaintenanceActions } from "./maintenance-actions.ts";
import { Presence } from "./presence.ts";

export function dataFeature(
  ports: WindowPorts,
  core: Core<"alerts" | "preferences" | "feed" | "activeDocument">,
) {
  const { alerts, preferences, feed, activeDocument } = core;
  const maintenance = new MaintenanceActions(ports.bridge);
  const presence = new Presence(ports.bridge, ports.journal, feed, activeDocument, alerts);
  /** Resolves once there is a project or a fault to show. The open document is then on its way. */
  async function start(): Promise<void> {
    if (!(await maintenance.needsRecovery())) await Promise.all([preferences.load(), presence.takeOver()]);
  }
  return { preferences, maintenance, presence, start };
}

export type DataFeature = ReturnType<typeof dataFeature>;
