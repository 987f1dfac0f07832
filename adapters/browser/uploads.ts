import { randomUUID } from "node:crypto";
import { createWriteStream, mkdirSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { MAX_SOURCE_FILE_BYTES, tooLarge } from "../../application/contracts/files.ts";
import type { PickedFiles } from "../../application/host/picked-files.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";

/** A browser cannot give a path, so each picked file waits here until it has been imported. */
export class Uploads {
  constructor(
    private readonly folder: string,
    private readonly pickedFiles: PickedFiles,
  ) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
  }

  async receive(request: IncomingMessage, name: string): Promise<Result<string>> {
    const bytes = Number(request.headers["content-length"] ?? Infinity);
    if (bytes > MAX_SOURCE_FILE_BYTES) return refuse("too-large", tooLarge(name, MAX_SOURCE_FILE_BYTES));
    const path = join(this.folder, randomUUID());
    const release = () => rm(path, { force: true });
    try {
      await pipeline(request, createWriteStream(path));
      return ok(this.pickedFiles.offer({ name, path }, release));
    } catch (error) {
      await release();
      return refuse("unreadable", `${name} could not be copied: ${messageOf(error)}`);
    }
  }
}
