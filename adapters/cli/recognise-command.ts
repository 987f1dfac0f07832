import type { Host } from "../../application/host/host.ts";
import { describeProgress, describeUnread } from "../../domain/library/scan/recognition.ts";
import type { Source } from "../../domain/library/source/source.ts";
import { orFail, rereadSources, type CommandPorts, type CommonOptions } from "./context.ts";
import { print, printFailure, printWarning, showProgress, withReport } from "./terminal.ts";

/** What a shell expects of a command that Ctrl+C ended. */
const INTERRUPTED = 130;

/** Waits for those of the sources that have scanned pages to be recognised. Ctrl+C keeps the pages that are done. */
export async function recogniseSources(host: Host, sources: Source[]): Promise<void> {
  let isInterrupted = false;
  function interrupt(): void {
    isInterrupted = true;
    showProgress("Stopping…");
    void host.storage.call("recognition.cancel", null);
  }
  const scans = sources.filter(({ details }) => details.unreadPages);
  const unsubscribe = host.notices.subscribe((notice) => {
    const job = notice.type === "recognition.progress" ? notice.jobs[0] : undefined;
    const name = scans.find(({ id }) => id === job?.sourceId)?.name;
    if (job) showProgress(`Recognising the text of ${name}… ${describeProgress(job)}`);
  });
  process.once("SIGINT", interrupt);

  let isWhole = true;
  for (const { id: sourceId, name } of scans) {
    if (isInterrupted) {
      printWarning(`"${name}" is left for later.`);
      continue;
    }
    const read = await host.storage.call("recognition.run", { sourceId });
    if (read.ok && !read.value.details.unreadPages) {
      const outcome = read.value.details.scannedPages
        ? `Recognised the text of "${name}", which may have misreadings.`
        : `Looked for text in the pictures of "${name}".`;
      print(withReport(outcome, read.value.report));
      continue;
    }
    isWhole = false;
    if (read.ok) print(withReport(`Stopped recognising "${name}".`, read.value.report));
    printFailure(`"${name}": ${read.ok ? describeUnread(read.value) : read.message}`);
  }
  process.off("SIGINT", interrupt);
  unsubscribe();
  if (!isWhole || isInterrupted) printWarning('To go on from there, run "scribe recognise".');
  if (isInterrupted) process.exitCode = INTERRUPTED;
}

/** Silence about a scan that has not been read would pass for an answer. */
export function warnOfUnreadScans(sources: Source[]): void {
  for (const source of sources) {
    const unread = describeUnread(source);
    if (unread) printWarning(`"${source.name}": ${unread} Run "scribe recognise".`);
  }
}

export async function recognise({ host }: CommandPorts, { project }: CommonOptions): Promise<void> {
  const { projectId } = orFail(await host.startStorage(project));
  await rereadSources(host);
  const { sources } = orFail(await host.storage.call("project.contents", { projectId }));
  if (sources.some(({ details }) => details.unreadPages)) await recogniseSources(host, sources);
  else print("No source has pages left to recognise.");
}
