import { splitFileName } from "../../../domain/library/source/file-name.ts";
import { MAX_PARTS } from "../../../domain/library/transfer/limits.ts";
import { chapterLevelOf, splitAtHeadings, whyNotSplit } from "../../../domain/library/transfer/split.ts";
import { UNTITLED } from "../../../domain/manuscript/document/document.ts";
import { ok, refuse } from "../../../domain/result.ts";
import { nextTurn } from "../../async/next-turn.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import { sha256Of } from "../data/checksum.ts";
import type { Documents } from "../manuscript/documents.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { originalPathFor } from "./originals.ts";
import type { Sources } from "./sources.ts";
import { StoredSources } from "./stored-sources.ts";
import { Twins } from "./twins.ts";

const base64Of = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

/** Moves work between a project and files outside it. */
export function openTransfers(
  { stores, committer, files, converter, newId }: StoragePorts,
  documents: Documents,
  sources: Sources,
) {
  const twins = new Twins(stores, new StoredSources(stores, files), converter);

  /** A file's documents are added in one transaction, after its original and the images that they show. */
  async function importDocument({ projectId, file, splitLevel = 0 }: StorageInput<"document.import">) {
    const converted = await converter.call("convert.document", file);
    if (!converted.ok) return converted;
    const { title, blocks, images: attachments, original, report } = converted.value;
    const parts = splitAtHeadings(title ?? (splitFileName(file.name).stem || UNTITLED), blocks, splitLevel);
    if (parts.length > MAX_PARTS) {
      return refuse(
        "too-many-parts",
        `${file.name} would become ${parts.length} documents, and the most is ${MAX_PARTS}. Split it at higher headings.`,
      );
    }
    if (splitLevel > 0 && parts.length === 1) report.push(whyNotSplit(blocks, splitLevel));
    for (const attachment of attachments) await files.writeAttachment(projectId, attachment);
    const originalPath = originalPathFor(newId(), file.name);
    await files.writeAttachment(projectId, { path: originalPath, bytes: original });
    const sha256 = await sha256Of(original);
    await nextTurn();
    const [first] = committer.run((commit) =>
      parts.map((part) => {
        const document = documents.add(commit, projectId, part.title, part.blocks, { originalPath });
        stores.checksums.put(document.id, originalPath, sha256);
        return document;
      }),
    );
    return ok({
      ...first!,
      file: file.name,
      parts: parts.length,
      chapterLevel: chapterLevelOf(blocks),
      report,
    });
  }

  function importSource({ projectId, file }: StorageInput<"source.import">) {
    return twins.unlessAdded(projectId, file, async () => {
      const converted = await converter.call("convert.source", file);
      if (!converted.ok) return converted;
      const { markdown, original, details, highlights, report } = converted.value;
      const name = original ? `${splitFileName(file.name).stem}.md` : file.name;
      const source = await sources.add(
        projectId,
        name,
        markdown,
        original && { name: file.name, bytes: original, highlights },
        { ...details, ...(report.length > 0 && { report }) },
      );
      return source.ok ? ok({ ...source.value, report }) : source;
    });
  }

  async function exportDocuments({
    documentIds,
    extension,
    asOneFile,
    unsaved,
  }: StorageInput<"document.export">) {
    const chosen = documentIds.map((id) => stores.documents.get(id));
    if (!chosen.every((document) => document !== undefined)) return NO_SUCH_DOCUMENT;
    const { projectId, title: firstTitle } = chosen[0]!;
    const title = chosen.length > 1 ? stores.projects.get(projectId)!.name : firstTitle;
    const texts = [];
    for (const { id } of chosen) {
      texts.push(
        id === unsaved?.documentId
          ? unsaved.blocks
          : stores.blocks.list(id, { filter: "all" }).map(({ block }) => block),
      );
      await nextTurn();
    }
    const file = await converter.call("convert.export", {
      name: `${title}.${extension}`,
      title,
      documents: texts,
      workspace: files.prepare(projectId),
      asOneFile,
    });
    if (!file.ok) return file;
    const { bytes, attachments, ...rest } = file.value;
    return ok({
      ...rest,
      base64: base64Of(bytes),
      attachments: attachments.map((each) => ({ path: each.path, base64: base64Of(each.bytes) })),
    });
  }

  return { importDocument, importSource, exportDocuments };
}

export type Transfers = ReturnType<typeof openTransfers>;
