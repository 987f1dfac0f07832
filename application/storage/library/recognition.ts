import type { RecognitionJob } from "../../../domain/library/scan/recognition.ts";
import { originalsOf, OWN_FILE, type Source } from "../../../domain/library/source/source.ts";
import { done, ok, type Result } from "../../../domain/result.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { OutsideFile } from "../../contracts/library.ts";
import { keptPageName } from "../../contracts/recogniser.ts";
import { NO_SUCH_SOURCE } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";
import type { Sources } from "./sources.ts";

/** After so many pages in a row, the fault is not in the pages. */
const MAX_FAILURES = 3;
/** The text is put together again each time the pages done have grown by this factor, so all the times cost little. */
const GROWTH = 1.5;
const FIRST_BATCH = 5;

type Outcome = Result<Source & { report: string[] }>;

interface Job extends RecognitionJob {
  isCancelled: boolean;
  outcome: Promise<Outcome>;
}

/** Each page's words wait here until the last is done. Beside the original, they go where it goes. */
const keptFolderOf = (sourceId: string): string => `${originalsOf(sourceId)}/.recognised`;

/** Recognises the scanned pages of sources, one source and one page at a time, keeping each page as it is done. */
export class Recognition {
  readonly #jobs = new Map<string, Job>();
  readonly #queue = new SerialQueue();
  #isClosed = false;

  constructor(
    private readonly ports: StoragePorts,
    private readonly sources: Sources,
  ) {}

  run(sourceId: string): Promise<Outcome> {
    const under = this.#jobs.get(sourceId);
    if (under && !under.isCancelled) return under.outcome;
    const job: Job = {
      sourceId,
      done: 0,
      of: this.#present(sourceId)?.details.unreadPages?.length ?? 0,
      isCancelled: false,
      outcome: this.#queue.run(() => this.#perform(job).finally(() => this.#end(job))),
    };
    this.#jobs.set(sourceId, job);
    this.#tell();
    return job.outcome;
  }

  async cancel(): Promise<Result<null>> {
    const jobs = [...this.#jobs.values()].filter(({ isCancelled }) => !isCancelled);
    for (const job of jobs) job.isCancelled = true;
    this.#tell();
    if (jobs.length > 0) await this.ports.recogniser.stop();
    return done;
  }

  /** Does not wait for the text to be put together: the next run begins with the pages that were kept. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.cancel();
    await this.ports.recogniser.stop();
    await this.#queue.run(() => undefined);
  }

  async #perform(job: Job): Promise<Outcome> {
    const report: string[] = [];
    // A page that was kept and has since been lost or damaged shows as unread once the text is put together.
    for (const trustsKept of [true, false]) {
      const pass = await this.#readUnread(job, trustsKept);
      if (!pass.ok) return pass;
      if (trustsKept || pass.value.report.length > 0) report.splice(0, Infinity, ...pass.value.report);
      if (pass.value.hasFailed) break;
    }
    const source = this.#present(job.sourceId);
    if (!source) return NO_SUCH_SOURCE;
    if (!source.details.unreadPages)
      await this.ports.files.removeAttachment(source.projectId, keptFolderOf(source.id));
    return ok({ ...source, report });
  }

  async #readUnread(
    job: Job,
    trustsKept: boolean,
  ): Promise<Result<{ report: string[]; hasFailed: boolean }>> {
    const { files, recogniser } = this.ports;
    const source = this.#present(job.sourceId);
    if (!source) return NO_SUCH_SOURCE;
    const file = this.#originalOf(source);
    const { unreadPages = [], scannedPages = [] } = source.details;
    const failures: string[] = [];
    let [failuresInRow, assembledAfter, kept] = [0, 0, 0];
    job.of = Math.max(scannedPages.length, unreadPages.length);
    job.done = job.of - unreadPages.length;

    for (const page of unreadPages) {
      if (job.isCancelled || failuresInRow === MAX_FAILURES) break;
      if (!this.#present(source.id)) return NO_SUCH_SOURCE;
      const path = `${keptFolderOf(source.id)}/${keptPageName(page)}`;
      if (!trustsKept || !(await files.readAttachment(source.projectId, path))) {
        if (kept >= Math.max(FIRST_BATCH, GROWTH * assembledAfter)) {
          await this.#assemble(source, file);
          assembledAfter = kept;
        }
        if (job.isCancelled) break;
        this.#tell();
        const words = await recogniser.call("scan.recognise", { file, page });
        if (words.ok) await this.sources.attach(source.id, { path, bytes: words.value });
        else if (!job.isCancelled) failures.push(`Page ${page} could not be recognised: ${words.message}`);
        failuresInRow = words.ok ? 0 : failuresInRow + 1;
      }
      if (failuresInRow === 0) kept++;
      job.done++;
    }
    const report = kept > 0 && !this.#isClosed ? await this.#assemble(source, file) : ok([]);
    if (!report.ok) return job.isCancelled ? ok({ report: [], hasFailed: false }) : report;
    return ok({
      report: [...report.value, ...failures.slice(0, MAX_FAILURES)],
      hasFailed: failures.length > 0,
    });
  }

  async #assemble({ id, projectId }: Source, file: OutsideFile): Promise<Result<string[]>> {
    const folder = `${this.ports.files.prepare(projectId)}/${keptFolderOf(id)}`;
    const converted = await this.ports.recogniser.call("scan.assemble", { file, folder });
    if (!converted.ok) return converted;
    const { markdown: text, details: found = {}, highlights, report } = converted.value;
    const { pageNumbering = null, scannedPages = null, unreadPages = null } = found;
    await this.sources.takeReading(id, async ({ details }) => ({
      text,
      highlights,
      // The writer may have given it a title meanwhile.
      details: { title: details.title ?? found.title, pageNumbering, scannedPages, unreadPages, report },
    }));
    return ok(report);
  }

  #originalOf({ id, projectId }: Source): OutsideFile {
    const path = this.ports.stores.checksums.list(id).find((each) => each.path !== OWN_FILE)?.path ?? "";
    return { name: path.split("/").at(-1)!, path: `${this.ports.files.prepare(projectId)}/${path}` };
  }

  #present(sourceId: string): Source | undefined {
    const { sources, trash } = this.ports.stores;
    const source = sources.get(sourceId);
    return source && !trash.get(sourceId) && !trash.get(source.projectId) ? source : undefined;
  }

  async #end(job: Job): Promise<void> {
    if (this.#jobs.get(job.sourceId) === job) this.#jobs.delete(job.sourceId);
    this.#tell();
    // It holds hundreds of megabytes.
    if (this.#jobs.size === 0) await this.ports.recogniser.stop();
  }

  #tell(): void {
    const jobs = [...this.#jobs.values()].filter(({ isCancelled }) => !isCancelled);
    this.ports.notify({
      type: "recognition.progress",
      jobs: jobs.map(({ sourceId, done: pages, of }) => ({ sourceId, done: pages, of })),
    });
  }
}
