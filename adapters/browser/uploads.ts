import { randomUUID } from "node:crypto";
import { createWriteStream, rmSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import sanitise from "sanitize-filename";
import type { PickedFiles } from "../../application/host/picked-files.ts";
import { ifWritable } from "../../application/storage/data/unwritable.ts";
import { isImageName } from "../../domain/library/transfer/image.ts";
import { MAX_FILE_BYTES, tooLarge } from "../../domain/library/transfer/limits.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";

/** A browser cannot give a path, so each picked file waits here until it has been imported. */
export class Uploads {
  /** How many tickets each batch has out. */
  readonly #waiting = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly pickedFiles: PickedFiles,
  ) {
    ifWritable(() => rmSync(folder, { recursive: true, force: true }));
  }

  /** The files of a folder come as `batch/path/name`, and keep that layout so that chapters find their images. */
  async receive(request: IncomingMessage, given: string): Promise<Result<string>> {
    const segments = given.split("/");
    const name = segments.at(-1)!;
    if (Number(request.headers["content-length"] ?? Infinity) > MAX_FILE_BYTES)
      return tooLarge(name, MAX_FILE_BYTES);
    const isInFolder = segments.length > 1;
    const [batch, ...inside] = isInFolder
      ? segments.map((each) => sanitise(each, { replacement: "_" }) || "_")
      : [randomUUID(), "file"];
    const folder = join(this.folder, batch!);
    const path = join(folder, ...inside);
    try {
      await mkdir(dirname(path), { recursive: true });
      await pipeline(request, createWriteStream(path));
    } catch (error) {
      await rm(path, { force: true }).catch(() => undefined);
      return refuse("unreadable", `${name} could not be copied: ${messageOf(error)}`);
    }
    if (isInFolder && isImageName(name)) return ok("");
    this.#waiting.set(batch!, (this.#waiting.get(batch!) ?? 0) + 1);
    return ok(this.pickedFiles.offer({ name, path, folder }, () => this.#release(batch!)));
  }

  async #release(batch: string): Promise<void> {
    const left = this.#waiting.get(batch)! - 1;
    if (left > 0) return void this.#waiting.set(batch, left);
    this.#waiting.delete(batch);
    await rm(join(this.folder, batch), { recursive: true, force: true });
  }
}
