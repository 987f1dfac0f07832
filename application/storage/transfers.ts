import { UNTITLED } from "../../domain/document/document.ts";
import { ok } from "../../domain/result.ts";
import { splitFileName } from "../../domain/source/file-name.ts";
import { MAX_DOCUMENT_FILE_BYTES, MAX_SOURCE_FILE_BYTES } from "../contracts/files.ts";
import type { StorageInput } from "../contracts/storage.ts";
import type { Documents } from "./documents.ts";
import type { Formats, ReadOutsideFile, Stores } from "./ports.ts";
import { NO_SUCH_DOCUMENT } from "./refusals.ts";
import type { Sources } from "./sources.ts";

/** Moves work between a project and files outside it. */
export class Transfers {
  constructor(
    private readonly stores: Stores,
    private readonly documents: Documents,
    private readonly sources: Sources,
    private readonly formats: Formats,
    private readonly readFile: ReadOutsideFile,
  ) {}

  async importDocument({ projectId, file }: StorageInput<"document.import">) {
    const bytes = await this.readFile(file, MAX_DOCUMENT_FILE_BYTES);
    if (!bytes.ok) return bytes;
    const blocks = await this.formats.toBlocks(file.name, bytes.value);
    if (!blocks.ok) return blocks;
    return this.documents.create(projectId, splitFileName(file.name).stem || UNTITLED, blocks.value);
  }

  async importSource({ projectId, file }: StorageInput<"source.import">) {
    const bytes = await this.readFile(file, MAX_SOURCE_FILE_BYTES);
    if (!bytes.ok) return bytes;
    const markdown = await this.formats.toSource(file.name, bytes.value);
    return markdown.ok ? this.sources.add(projectId, file.name, markdown.value) : markdown;
  }

  async exportDocuments({ documentIds, extension }: StorageInput<"document.export">) {
    if (!documentIds.every((id) => this.stores.documents.get(id))) return NO_SUCH_DOCUMENT;
    const blocks = documentIds.flatMap((id) =>
      this.stores.blocks.list(id, { filter: "all" }).map(({ block }) => block),
    );
    const bytes = await this.formats.fromBlocks(extension, blocks);
    return bytes.ok ? ok({ base64: Buffer.from(bytes.value).toString("base64") }) : bytes;
  }
}
