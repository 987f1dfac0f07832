import { wordCountOf } from "../../../domain/manuscript/document/word-count.ts";
import { searchTextsOf } from "../../../domain/manuscript/find/search-text.ts";
import { ok, type Result } from "../../../domain/result.ts";
import { acceptedEdit, acceptedInsert } from "../../../domain/suggestion/authorship/accepted-wording.ts";
import { Concordance, type ProjectPassage } from "../../../domain/suggestion/authorship/concordance.ts";
import { statementOf, type AiUse } from "../../../domain/suggestion/authorship/statement.ts";
import { survivingWording } from "../../../domain/suggestion/authorship/surviving-wording.ts";
import { proposalAt } from "../../../domain/suggestion/rewording.ts";
import type { Proposal, Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { nextTurn } from "../../async/next-turn.ts";
import type { StorageContract } from "../../contracts/storage.ts";
import type { HandlersFor } from "../../rpc/contract.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_PROJECT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";

/** The partner may have updated a suggestion while the accept of an earlier version was on its way. */
function acceptedProposal({ suggestions }: Stores, suggestion: Suggestion): Proposal {
  const facts = suggestion.version > 1 ? suggestions.facts(suggestion.id) : [];
  const accept = facts.findLast((fact) => fact.type === "accepted");
  return (accept && proposalAt(facts, accept.version)) ?? suggestion;
}

async function aiUseIn(stores: Stores, projectId: string): Promise<AiUse["documents"]> {
  const documents = new Map<string, AiUse["documents"][number]>();
  const blocksOf = new Map<string, ProjectPassage[][]>();
  for (const { id, title } of stores.documents.list(projectId)) {
    // Saves go first.
    await nextTurn();
    const blocks = stores.blocks
      .list(id, { filter: "all" })
      .map(({ block }) => searchTextsOf(block).map((text) => ({ ...text, documentId: id })));
    blocksOf.set(id, blocks);
    documents.set(id, { title, words: wordCountOf(blocks.flat()).words, uses: [] });
  }

  const project = new Concordance([...blocksOf.values()].flat(2));
  // A chapter that was merged into another lies in the trash, and its words live on.
  const trashed = stores.trash
    .list()
    .filter((item) => item.kind === "document" && item.projectId === projectId);
  for (const id of [...documents.keys(), ...trashed.map((item) => item.id)]) {
    for (const suggestion of stores.suggestions.list(id, "accepted")) {
      const { anchor, author, acceptance } = suggestion;
      const { kind, replacement } = acceptedProposal(stores, suggestion);
      if (!acceptance || kind === "note" || author.kind !== "model") continue;
      await nextTurn();
      const accepted =
        kind === "edit"
          ? acceptedEdit(anchor, acceptance.wording)
          : acceptedInsert(anchor, acceptance.wording, replacement);
      for (const [holder, wording] of survivingWording(accepted, blocksOf.get(id) ?? [], project))
        documents.get(holder)?.uses.push({ wording, model: author.name, acceptedAt: acceptance.at });
    }
  }
  return [...documents.values()].filter(({ words }) => words > 0);
}

export function authorshipHandlers({
  stores,
  files,
  converter,
}: StoragePorts): HandlersFor<StorageContract, "aiUse"> {
  async function read(projectId: string): Promise<Result<AiUse>> {
    const project = stores.projects.get(projectId);
    if (!project) return NO_SUCH_PROJECT;
    return ok({ project: project.name, documents: await aiUseIn(stores, projectId) });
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
