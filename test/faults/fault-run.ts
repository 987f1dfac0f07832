import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { paragraph } from "../support/blocks.ts";
import { proposalOf } from "../support/facts.ts";
import { Killed, startStorageProcess, startWholeApp } from "../support/killable.ts";

const BLOCKS = 40;
const OPEN_SUGGESTIONS = 12;
const LONGEST_RUN_MS = 120;
/** Process groups are POSIX's. */
const killsWholeApp = (moment) => moment % 4 === 3 && process.platform !== "win32";

const textOf = ({ block }) => block.content[0].text;

/** Saves and accepts without pause, and remembers what it was promised. */
class Writer {
  revision = 1;
  texts = new Map();
  /** Suggestion ids by the block that they are about. */
  open = new Map();
  /** The saves acknowledged since the last audit. */
  promised = [];
  /** Sent, with no reply. */
  inFlight;
  totals = { saves: 0, accepts: 0, committedWithoutReply: 0 };

  constructor(projectId, documentId, random) {
    Object.assign(this, { projectId, documentId, random });
  }

  async write(call) {
    const chosen = new Set(Array.from({ length: 1 + this.random(4) }, () => this.random(BLOCKS)));
    const put = [...chosen].map((index) => ({
      position: `a0${String(index).padStart(2, "0")}V`,
      block: paragraph(`b${index}`, `r${this.revision + 1} ${"word ".repeat(this.random(300))}end`),
    }));
    const decisions = put
      .filter(({ block }) => this.open.has(block.id))
      .map(({ block }) => ({
        type: "accept",
        suggestionId: this.open.get(block.id),
        version: 1,
        wording: "w",
      }));
    const { documentId, revision: baseRevision } = this;
    this.inFlight = {
      commandId: randomUUID(),
      documentId,
      baseRevision,
      changes: { put, remove: [] },
      decisions,
    };
    await this.send(call);
  }

  async send(call) {
    const save = this.inFlight;
    assert.deepEqual(
      await call("document.save", save),
      { revision: save.baseRevision + 1 },
      "applied exactly once",
    );
    this.inFlight = undefined;
    this.revision++;
    this.promised.push(save);
    for (const placed of save.changes.put) {
      this.texts.set(placed.block.id, textOf(placed));
      this.open.delete(placed.block.id);
    }
    this.totals.saves++;
    this.totals.accepts += save.decisions.length;
  }

  async gatherSuggestions(call) {
    for (const [blockId, text] of this.texts) {
      if (this.open.size >= OPEN_SUGGESTIONS || this.open.has(blockId)) continue;
      const proposal = proposalOf({ blockId, quote: text.split(" ")[0], prefix: "", suffix: "" });
      const input = {
        commandId: randomUUID(),
        documentId: this.documentId,
        readRevision: this.revision,
        proposal,
      };
      this.open.set(blockId, (await call("suggestion.propose", input)).id);
    }
  }

  /** Storage holds everything acknowledged, and the save in flight either whole, with its accepts, or not at all. */
  async audit(call) {
    const { documentId, projectId, inFlight } = this;
    const { document, blocksJson } = await call("document.open", { documentId });
    const blocks = JSON.parse(blocksJson);
    const { suggestions } = await call("project.snapshot", { projectId });
    if (inFlight && document.revision > this.revision) {
      this.totals.committedWithoutReply++;
      await this.send(call);
    }
    assert.equal(document.revision, this.revision);
    assert.deepEqual(new Map(blocks.map((placed) => [placed.block.id, textOf(placed)])), this.texts);
    assert.deepEqual(new Set(suggestions.map(({ id }) => id)), new Set(this.open.values()));
    if (this.inFlight) await this.send(call);

    for (const { baseRevision: from, changes } of this.promised.splice(0)) {
      const compared = await call("history.compare", { documentId, from, to: from + 1, limit: BLOCKS });
      assert.deepEqual(new Set(compared.changes.map(({ after }) => after)), new Set(changes.put.map(textOf)));
    }
    assert.deepEqual((await call("maintenance.verify")).problems, []);
  }
}

/** Kills the storage process, or every fourth time the whole app, in the middle of saving and accepting. */
export async function faultRun(scribe, { moments, seed, onMoment = () => undefined }) {
  let state = seed;
  const random = (below) => (state = (state * 48_271) % 2_147_483_647) % below;
  let victim = await startStorageProcess(scribe.dataFolder);
  try {
    const { project } = await victim.call("project.open", {});
    const writer = new Writer(project.id, project.openDocumentId, random);

    for (let moment = 0; moment < moments; moment++) {
      await writer.gatherSuggestions(victim.call);
      if (killsWholeApp(moment)) {
        await victim.kill();
        victim = await startWholeApp(scribe);
      }
      // Some kills land in a backup too.
      if (random(10) === 0) victim.call("backup.create").catch(() => undefined);
      const killed = new Promise((resolve) =>
        setTimeout(() => resolve(victim.kill()), random(LONGEST_RUN_MS)),
      );
      try {
        for (;;) await writer.write(victim.call);
      } catch (error) {
        await killed;
        if (!(error instanceof Killed)) throw error;
      }
      victim = await startStorageProcess(scribe.dataFolder);
      await writer.audit(victim.call);
      onMoment(moment + 1, writer.totals);
    }
    await victim.kill();
    const doctor = await scribe.run("doctor");
    assert.equal(doctor.code, 0, doctor.stdout + doctor.stderr);
    return { ...writer.totals, report: doctor.stdout };
  } finally {
    await victim.kill();
  }
}
