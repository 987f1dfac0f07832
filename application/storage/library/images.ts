import { MAX_IMAGE_BYTES } from "../../../domain/library/transfer/limits.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { Converter } from "../../contracts/converter.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_PROJECT } from "../refusals.ts";
import type { Download, WorkspaceFiles } from "./ports.ts";

/** The images of a project's documents, kept in its folder. */
export class Images {
  constructor(
    private readonly stores: Stores,
    private readonly files: WorkspaceFiles,
    private readonly converter: Converter,
    private readonly download: Download,
  ) {}

  async add(projectId: string, bytes: Uint8Array): Promise<Result<{ url: string }>> {
    if (!this.stores.projects.get(projectId)) return NO_SUCH_PROJECT;
    const image = await this.converter.call("convert.image", bytes);
    if (!image.ok) return image;
    await this.files.writeAttachment(projectId, image.value);
    return ok({ url: image.value.path });
  }

  /** The only request that a document can cause, and only the writer's click leads here. */
  async fetch(projectId: string, url: string): Promise<Result<{ url: string }>> {
    const bytes = await this.download(url, MAX_IMAGE_BYTES);
    return bytes.ok ? this.add(projectId, bytes.value) : bytes;
  }

  async read(projectId: string, url: string): Promise<Result<{ base64: string }>> {
    const bytes = this.stores.projects.get(projectId) && (await this.files.readAttachment(projectId, url));
    return bytes
      ? ok({ base64: Buffer.from(bytes).toString("base64") })
      : refuse("no-such-image", "That image is not in this project's folder.");
  }
}
