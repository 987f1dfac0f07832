import { MAX_IMAGE_BYTES } from "../../../domain/library/transfer/limits.ts";
import { ok, refuse } from "../../../domain/result.ts";
import type { StorageContract } from "../../contracts/storage.ts";
import type { HandlersFor } from "../../rpc/contract.ts";
import { NO_SUCH_PROJECT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";

/** The images of a project's documents, kept in its folder. */
export function imageHandlers(ports: StoragePorts): HandlersFor<StorageContract, "image"> {
  const { stores, files, converter, download } = ports;

  async function add(projectId: string, bytes: Uint8Array) {
    if (!stores.projects.get(projectId)) return NO_SUCH_PROJECT;
    const image = await converter.call("convert.image", bytes);
    if (!image.ok) return image;
    await files.writeAttachment(projectId, image.value);
    return ok({ url: image.value.path });
  }

  return {
    "image.add": ({ projectId, base64 }) => add(projectId, Buffer.from(base64, "base64")),
    // The only request that a document can cause, and only the writer's click leads here.
    "image.fetch": async ({ projectId, url }) => {
      const bytes = await download(url, MAX_IMAGE_BYTES);
      return bytes.ok ? add(projectId, bytes.value) : bytes;
    },
    "image.read": async ({ projectId, url }) => {
      const bytes = stores.projects.get(projectId) && (await files.readAttachment(projectId, url));
      return bytes
        ? ok({ base64: Buffer.from(bytes).toString("base64") })
        : refuse("no-such-image", "That image is not in this project's folder.");
    },
  };
}
