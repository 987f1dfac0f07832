import { originalsOf } from "../../../domain/library/source/source.ts";
import { ok, refuse } from "../../../domain/result.ts";
import type { readerOperations } from "../../contracts/reader.ts";
import type { Handlers } from "../../rpc/contract.ts";
import { NO_SUCH_SOURCE } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";

export const readerHandlers = ({
  stores,
  files,
  analysis,
}: StoragePorts): Handlers<typeof readerOperations> => ({
  "source.map": (input) => analysis.call("source.map", input),
  "source.readPart": (input) => analysis.call("source.readPart", input),
  "source.readStretches": (input) => analysis.call("source.readStretches", input),
  "source.locate": (input) => analysis.call("source.locate", input),
  "source.find": (input) => analysis.call("source.find", input),
  async "source.readOriginal"({ sourceId, ranges }) {
    const source = stores.sources.get(sourceId);
    if (!source || stores.trash.get(sourceId)) return NO_SUCH_SOURCE;
    const folder = originalsOf(sourceId);
    const read = await files.readOriginalRanges(source.projectId, folder, ranges);
    if (read)
      return ok({ ...read, pieces: read.pieces.map((bytes) => Buffer.from(bytes).toString("base64")) });
    return refuse(
      "missing-original",
      `The original is missing from projects/${source.projectId}/${folder} in the data folder. Copy it back from a backup.`,
    );
  },
});
