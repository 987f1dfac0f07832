import { randomUUID } from "node:crypto";
import { textOf } from "../../domain/manuscript/document/passage.ts";
import { proposalOf } from "../support/facts.ts";
import { startStorageProcess } from "../support/killable.ts";
import { installScribe } from "../support/product.ts";
import { mustRun, printTable, timeMs } from "./measure.ts";

const ACCEPTS = 200;

/** Accepts inserts whose wording is not in the text: the worst case, since each is sought through the whole project. */
async function acceptAbsentWording(call) {
  const { project } = await call("project.open", {});
  const documentId = project.openDocumentId;
  const blocks = JSON.parse((await call("document.open", { documentId })).blocksJson).map(
    ({ block }) => block,
  );
  const prose = blocks.filter((block) => block.type === "paragraph" && textOf(block).length > 200);
  const decisions = [];
  for (const block of prose.slice(0, ACCEPTS)) {
    const text = textOf(block);
    const anchor = {
      blockId: block.id,
      quote: text.split(" ").slice(0, 8).join(" "),
      prefix: "",
      suffix: "",
    };
    const wording = text
      .match(/\p{L}+/gu)
      .slice(8, 28)
      .toReversed()
      .join(" ");
    const proposal = { ...proposalOf(anchor), kind: "insert", replacement: wording };
    const { id } = await call("suggestion.propose", {
      commandId: randomUUID(),
      documentId,
      readRevision: 1,
      proposal,
    });
    decisions.push({ type: "accept", suggestionId: id, version: 1, wording });
  }
  const changes = { put: [], remove: [] };
  await call("document.save", { commandId: randomUUID(), documentId, baseRevision: 1, changes, decisions });
  return { projectId: project.id, accepts: decisions.length };
}

export default async function aiUse({ manuscripts }) {
  const rows = [];
  for (const { name, markdown } of manuscripts) {
    const scribe = installScribe();
    await mustRun(scribe, "import", scribe.file("Book.md", markdown));
    const { call, kill } = await startStorageProcess(scribe.dataFolder);
    const { projectId, accepts } = await acceptAbsentWording(call);
    const read = await timeMs(() => call("aiUse.read", { projectId }));
    await kill();
    rows.push({
      Text: name,
      Accepts: accepts,
      "For the window": read,
      "scribe ai-use": await timeMs(() => mustRun(scribe, "ai-use")),
    });
    await scribe.remove();
  }
  printTable("The statement of AI use, ms", rows);
}
