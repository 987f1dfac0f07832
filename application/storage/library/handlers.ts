import { detailsOf } from "../../../domain/library/source/details-of.ts";
import { done, ok } from "../../../domain/result.ts";
import type { libraryOperations } from "../../contracts/library.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Documents } from "../manuscript/documents.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { eraseFromTrash } from "./erase.ts";
import { imageHandlers } from "./images.ts";
import { listHandlers } from "./lists.ts";
import type { Projects } from "./projects.ts";
import { readerHandlers } from "./reader.ts";
import type { Recognition } from "./recognition.ts";
import type { Rereading } from "./rereading.ts";
import type { Sources } from "./sources.ts";
import type { Transfers } from "./transfers.ts";

const SAMPLE_NAME = "Sample project";

export function libraryHandlers(
  ports: StoragePorts,
  projects: Projects,
  documents: Documents,
  sources: Sources,
  transfers: Transfers,
  rereading: Rereading,
  recognition: Recognition,
): Handlers<typeof libraryOperations> {
  const { stores, converter, analysis, readSample } = ports;
  const byKind = { project: projects, document: documents, source: sources };
  return {
    "project.open": ({ name }) => projects.open(name),
    "project.contents": ({ projectId }) => projects.contents(projectId),
    "project.snapshot": ({ projectId }) => projects.snapshot(projectId),
    // Made only if it is not there already.
    "project.addSample": async () => {
      const present = stores.projects.list().find(({ name }) => name === SAMPLE_NAME);
      if (present) return ok(present);
      const sample = await readSample();
      const created = projects.create(SAMPLE_NAME, sample.essay);
      if (created.ok)
        for (const { name, bytes } of sample.sources)
          await sources.add(
            created.value.id,
            name,
            bytes,
            undefined,
            detailsOf("markdown", new TextDecoder().decode(bytes)),
          );
      return created;
    },
    "project.list": () => ok(stores.projects.list()),
    "project.create": ({ name }) => projects.create(name),
    "project.rename": ({ projectId, name }) => projects.rename(projectId, name),
    "project.setDetails": ({ projectId, changes }) => projects.setDetails(projectId, changes),
    "project.trash": ({ projectId }) => projects.trash(projectId),
    "project.dropBlankPage": ({ projectId }) => documents.dropBlankPage(projectId),
    "source.import": transfers.importSource,
    "sources.reread": ({ projectId }) => rereading.run(projectId).then(() => done),
    "source.rename": ({ sourceId, name }) => sources.rename(sourceId, name),
    "source.setDetails": ({ sourceId, changes }) => sources.setDetails(sourceId, changes),
    "source.trash": ({ sourceId }) => sources.trash(sourceId),
    "trash.list": ({ projectId }) =>
      ok(
        stores.trash
          .list()
          .filter((item) => item.kind === "project" || item.projectId === projectId)
          .filter(({ id }) => !documents.isBlankPage(id)),
      ),
    "trash.erase": ({ id }) => eraseFromTrash(ports, sources, id),
    "trash.restore": ({ id }) => {
      const item = stores.trash.get(id);
      return item ? byKind[item.kind].restore(id) : done;
    },
    "transfer.cancel": () => converter.stop().then(() => done),
    "recognition.run": ({ sourceId }) => recognition.run(sourceId),
    "recognition.cancel": () => recognition.cancel(),
    ...readerHandlers(ports),
    ...imageHandlers(ports),
    ...listHandlers(stores.lists, analysis),
  };
}
