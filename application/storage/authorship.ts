import { acceptedEdit, acceptedInsert } from "../../domain/authorship/accepted-wording.ts";
import { statementOf, type AiUse } from "../../domain/authorship/statement.ts";
import { survivingWording } from "../../domain/authorship/surviving-wording.ts";
import { BUILT_IN } from "../../domain/checks/finding.ts";
import type { Document } from "../../domain/document/document.ts";
import { wordCountOf } from "../../domain/document/word-count.ts";
import { searchTextsOf } from "../../domain/find/search-text.ts";
import { ok, type Result } from "../../domain/result.ts";
import type { authorshipOperations } from "../contracts/authorship.ts";
import type { Handlers } from "../contracts/contract.ts";
import { nextTurn } from "../next-turn.ts";
import type { Stores } from "./ports.ts";
import { NO_SUCH_PROJECT } from "./refusals.ts";
import type { TransferPorts } from "./transfers.ts";

async function aiUseIn(stores: Stores, { id, title }: Document): Promise<AiUse["documents"][number]> {
  const blocks = stores.blocks.list(id, { filter: "all" }).map(({ block }) => searchTextsOf(block));
  const uses = [];
  for (const { kind, anchor, model, acceptance } of stores.suggestions.list(id, "accepted")) {
    if (!acceptance || kind === "note" || model === BUILT_IN) continue;
    // Saves go first.
    await nextTurn();
    const accepted = (kind === "edit" ? acceptedEdit : acceptedInsert)(anchor, acceptance.wording);
    const wording = survivingWording(accepted, blocks);
    if (wording) uses.push({ wording, model, acceptedAt: acceptance.at });
  }
  return { title, words: wordCountOf(blocks.flat()).words, uses };
}

export function authorshipHandlers({
  stores,
  files,
  converter,
}: TransferPorts): Handlers<typeof authorshipOperations> {
  async function read(projectId: string): Promise<Result<AiUse>> {
    const project = stores.projects.get(projectId);
    if (!project) return NO_SUCH_PROJECT;
    const documents = [];
    for (const document of stores.documents.list(projectId)) {
      await nextTurn();
      documents.push(await aiUseIn(stores, document));
    }
    return ok({ project: project.name, documents: documents.filter(({ words }) => words > 0) });
  }

  return {
    "aiUse.read": ({ projectId }) => read(projectId),
    "aiUse.export": async ({ projectId, extension }) => {
      const use = await read(projectId);
      if (!use.ok) return use;
      const title = "Statement of AI use";
      const file = await converter.call("convert.export", {
        name: `${title}.${extension}`,
        title,
        documents: [statementOf(use.value)],
        workspace: files.prepare(projectId),
      });
      return file.ok ? ok({ base64: Buffer.from(file.value.bytes).toString("base64") }) : file;
    },
  };
}
