import { Refresh } from "../../async/refresh.ts";
import type { Core } from "../core.ts";

/** After the page is drawn. */
const SETTLE_MS = 300;

/** Has storage read the sources of format 1 again, first in the open project and then in the others. */
export function rereadSources({
  host,
  clock,
  feed,
  activeDocument,
}: Core<"host" | "clock" | "feed" | "activeDocument">): void {
  let isWanted = false;
  const reread = new Refresh(clock, async () => {
    await host.attempt("sources.reread", { projectId: feed.projectId.get() });
    // Not awaited, so that a project that is opened meanwhile has its turn at once.
    void host.attempt("sources.reread", {});
  });
  const startOnceOpen = () => {
    if (!isWanted || !activeDocument.current.get()) return;
    isWanted = false;
    reread.after(SETTLE_MS);
  };
  feed.stream.snapshots.subscribe(() => {
    isWanted = true;
    startOnceOpen();
  });
  activeDocument.current.subscribe(startOnceOpen);
}
