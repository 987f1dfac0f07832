import type { RecognitionJob } from "../../../domain/library/scan/recognition.ts";
import { titleOf } from "../../../domain/library/source/source.ts";
import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";
import type { FileActions } from "./file-actions.ts";

/** Starts and stops the recognition of scans, which storage carries on with even if the window goes. */
export class ScanActions {
  /** The first is under way, and the rest are waiting. */
  readonly jobs = new Observable<RecognitionJob[]>([]);

  constructor(
    private readonly core: Core<"host" | "alerts">,
    private readonly files: FileActions,
  ) {
    files.sourceAdded.subscribe(({ id, details }) => details.unreadPages && void this.recognise(id));
    core.host.subscribe((notice) => {
      if (notice.type === "recognition.progress") this.jobs.set(notice.jobs);
      // Storage may have started again, with no jobs. If not, the next page brings them back.
      if (notice.type === "project.invalidated") this.jobs.set([]);
    });
  }

  async recognise(sourceId: string): Promise<void> {
    const result = await this.core.host.attempt("recognition.run", { sourceId });
    if (result.ok) this.files.report(titleOf(result.value), result.value.report);
    else if (result.code !== "no-such-source") this.core.alerts.raise(result.message);
  }

  async cancel(): Promise<void> {
    await this.core.host.ask("recognition.cancel", null);
  }
}
