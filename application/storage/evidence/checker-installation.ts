import { diskTroubleOf } from "../../../domain/data/disk-trouble.ts";
import {
  addressOf,
  bytesOf,
  type CheckerStatus,
  type ModelFile,
} from "../../../domain/evidence/on-device/model-files.ts";
import { done, refuse, sentenceOf, type Result } from "../../../domain/result.ts";
import type { Analysis } from "../../contracts/analysis.ts";
import type { CheckerPorts, Incoming } from "./ports.ts";

const TELL_EVERY_BYTES = 2_000_000;

/** The one download: a file is in place only once it has its pinned checksum, and one cut short is continued. */
export class CheckerInstallation {
  #running: { ended: Promise<Result<null>>; controller: AbortController } | undefined;

  constructor(
    private readonly ports: CheckerPorts,
    private readonly analysis: Pick<Analysis, "stop">,
  ) {}

  status(): CheckerStatus {
    const { wanted, files } = this.ports;
    const missing = wanted.filter((file) => !files.has(file));
    const toCome = missing.reduce(
      (sum, file) => sum + Math.max(1, file.bytes - files.receivedBytes(file)),
      0,
    );
    const totalBytes = bytesOf(wanted);
    const state = this.#running ? "installing" : missing.length > 0 ? "absent" : "installed";
    return { state, bytes: totalBytes - toCome, totalBytes, folder: files.folder };
  }

  /** From the hub, or from a folder that holds the same files. A second request joins the first. */
  install(folder?: string): Promise<Result<null>> {
    if (this.#running) return this.#running.ended;
    const controller = new AbortController();
    const ended = this.#installAll(folder, controller.signal).finally(() => {
      this.#running = undefined;
      this.#tell();
    });
    this.#running = { ended, controller };
    this.#tell();
    return ended;
  }

  async pause(): Promise<Result<null>> {
    this.#running?.controller.abort();
    await this.#running?.ended;
    return done;
  }

  async remove(): Promise<Result<null>> {
    await this.pause();
    await this.ports.files.remove();
    this.#tell();
    // Its threads hold the models, and end with it.
    await this.analysis.stop();
    return done;
  }

  async #installAll(folder: string | undefined, signal: AbortSignal): Promise<Result<null>> {
    try {
      for (const file of this.ports.wanted) {
        const installed = await this.#installOne(file, folder, signal);
        if (!installed.ok) return installed;
      }
      return done;
    } catch (error) {
      if (signal.aborted) return done;
      const why = sentenceOf(diskTroubleOf(error) ? error : ((error as Error).cause ?? error));
      const advice = folder ? "" : " Try again, and the download goes on from where it stopped.";
      return refuse("not-installed", `The checker could not be installed: ${why}${advice}`);
    }
  }

  async #installOne(file: ModelFile, folder: string | undefined, signal: AbortSignal): Promise<Result<null>> {
    const { files, fetch } = this.ports;
    if (await files.isIntact(file)) return done;
    await files.remove(file);
    const offset = files.receivedBytes(file);
    if (folder !== undefined) {
      const copy = await files.findIn(folder, file);
      if (!copy) return refuse("not-installed", `${folder} has no true copy of ${addressOf(file)}`);
      await this.#receive(file, copy);
    } else if (offset < file.bytes) await this.#receive(file, await fetch(file, offset, signal));
    if (await files.admit(file)) return done;
    return refuse(
      "not-installed",
      `What came as ${file.name} is not the file that Scribe expects, and was thrown away. Try again.`,
    );
  }

  #receive(file: ModelFile, { offset, chunks }: Incoming): Promise<void> {
    const tell = () => this.#tell();
    async function* counted() {
      let [received, told] = [offset, offset];
      for await (const chunk of chunks) {
        yield chunk;
        // Whatever is being sent, it is not the file, and it must not fill the disk.
        if ((received += chunk.length) > file.bytes) return;
        if (received - told < TELL_EVERY_BYTES) continue;
        told = received;
        tell();
      }
    }
    return this.ports.files.receive(file, { offset, chunks: counted() });
  }

  #tell(): void {
    this.ports.onChange(this.status());
  }
}
