import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { installScribe } from "../support/product.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { mustRun } from "./measure.ts";

const SUGGESTIONS = 30;
const TOKEN_INTERVAL_MS = 20;

/** Edits to a few words in each block that the partner has read, and to more if there are few blocks. */
function editsTo(page) {
  const lines = page.split("\n").map((line) =>
    line
      .replace(/^\[.*?\] /, "")
      .split("| ")
      .at(-1)
      .trim()
      .split(" "),
  );
  const quotes = [1, 21, 41, 11, 31].flatMap((from) =>
    lines
      .filter((words) => words.length > from + 5 && !words[0].startsWith("…"))
      .map((words) => words.slice(from, from + 5).join(" ")),
  );
  return quotes
    .slice(0, SUGGESTIONS * 2)
    .map((quote, index) => [
      "create_suggestion",
      { kind: "edit", title: `Edit ${index + 1}`, quote, replacement: `indeed ${quote}` },
    ]);
}

/** The product with a manuscript in it, and a partner that fills the inbox and then never stops talking. */
export async function busyScribe(markdown, prepare = async (_scribe) => {}) {
  const talk = { isOn: false, isOver: false };
  async function* tokens() {
    for (; !talk.isOver; await pause(TOKEN_INTERVAL_MS)) if (talk.isOn) yield "word ";
  }
  const model = await startScriptedModel(({ turn, results }) => {
    if (turn === 0) return { calls: [["read_document", { document: "Book" }]] };
    return turn === 1 ? { calls: editsTo(results[0]) } : { stream: tokens() };
  });
  const scribe = installScribe();
  model.configure(scribe.dataFolder);
  await prepare(scribe);
  await mustRun(scribe, "import", scribe.file("Book.md", markdown));

  return {
    scribe,
    async fillInbox(page) {
      await page.getByRole("button", { name: "Start Agent" }).click();
      await expect.poll(() => model.requests.length, { timeout: 120_000 }).toBe(3);
      // The built-in checks may add cards of their own.
      await expect(page.getByRole("article").nth(SUGGESTIONS - 1)).toBeAttached();
    },
    /** The partner streams only during Scribe's own turns, so that it slows no other editor. */
    whileStreaming: async (work) => {
      talk.isOn = true;
      return work().finally(() => (talk.isOn = false));
    },
    async remove() {
      talk.isOver = true;
      await scribe.remove();
      model.close();
    },
  };
}
