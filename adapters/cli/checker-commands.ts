import { resolve } from "node:path";
import type { Host } from "../../application/host/host.ts";
import { formatBytes } from "../../domain/data/maintenance-report.ts";
import type { CheckerStatus } from "../../domain/evidence/on-device/model-files.ts";
import { describeProgress } from "../../domain/evidence/on-device/progress.ts";
import { orFail, type CommandPorts, type CommonOptions, type JsonOptions } from "./context.ts";
import { print, printJson, printWarning, showProgress } from "./terminal.ts";

const partOf = ({ bytes, totalBytes }: CheckerStatus) =>
  `${formatBytes(bytes)} of ${formatBytes(totalBytes)}`;

function describe(status: CheckerStatus): string {
  const size = formatBytes(status.totalBytes);
  if (status.state === "installed") return `The on-device checker is installed: ${size} in ${status.folder}`;
  const advice = status.bytes > 0 ? `goes on from ${partOf(status)}` : `downloads it (${size})`;
  return `The on-device checker is not installed. "scribe checker install" ${advice}.`;
}

const statusOf = async ({ storage }: Host) => orFail(await storage.call("checker.status", null));

export async function checkerStatus({ host }: CommandPorts, options: JsonOptions): Promise<void> {
  orFail(await host.startStorage(options.project));
  const status = await statusOf(host);
  if (options.json) printJson(status);
  else print(describe(status));
}

export async function installChecker(
  { host }: CommandPorts,
  { project, from }: CommonOptions & { from?: string },
): Promise<void> {
  orFail(await host.startStorage(project));
  host.notices.subscribe((notice) => {
    if (notice.type === "checker.changed")
      showProgress(`${from ? "Copying" : "Downloading"} the on-device checker… ${partOf(notice.status)}`);
  });
  orFail(
    await (from
      ? host.storage.call("checker.installFrom", { folder: resolve(from) })
      : host.storage.call("checker.install", null)),
  );
  print(describe(await statusOf(host)));
}

export async function removeChecker({ host }: CommandPorts, options: CommonOptions): Promise<void> {
  orFail(await host.startStorage(options.project));
  const { bytes } = await statusOf(host);
  orFail(await host.storage.call("checker.remove", null));
  print(
    bytes > 0
      ? `Removed the on-device checker, which frees ${formatBytes(bytes)}.`
      : "The on-device checker is not installed.",
  );
}

/** Lets the checker read what it has not, if it is installed. What it has read is kept, so Ctrl+C loses nothing. */
export async function runChecker(host: Host, what: "sources" | "everything"): Promise<void> {
  if ((await statusOf(host)).state !== "installed") return;
  const request = { projectId: host.project.projectId, isSourcesOnly: what === "sources" };
  for (;;) {
    const step = await host.storage.call("checker.step", request);
    if (!step.ok) return printWarning(step.message);
    if (step.value.progress.stage === "done") return;
    showProgress(describeProgress(step.value.progress));
  }
}
