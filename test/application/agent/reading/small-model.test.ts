import { join } from "node:path";
import { NO_PLAN } from "../../../../domain/partner/workflow/workflow.ts";
import { valueOf } from "../../../support/blocks.ts";
import { put } from "../../../support/pi-files.ts";
import { BRIEF, section } from "../../../support/planning.ts";
import { runAgent } from "../../../support/running-agent.ts";
import { bookOf, isSummary, tokensIn, WAIT, withUsage } from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const WINDOW_TOKENS = 8_192;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const RULES = many(40, (index) => `Rule ${index}: ${"leave my commas alone, ".repeat(3)}`);
const GOALS = {
  brief: { ...BRIEF, thesis: "The delays made the science. ".repeat(60) },
  outline: many(20, (index) => section(`Chapter ${index}`)),
};

/** Writes summaries of 400 words, and looks something up on every page. */
function thoroughReader() {
  const turns = [{ calls: [["read", { path: "sources/long.md" }]] }, WAIT];
  let taken = 0;
  return (request) =>
    isSummary(request) ? { text: "Some more notes. ".repeat(133) } : turns[taken++ % turns.length];
}

describe("a model with 8k tokens", () => {
  it.each([
    ["house rules", {}],
    ["house rules, a brief and an outline", GOALS],
  ])("keeps a page in view while it looks something up, beside %s", async (_what, goals) => {
    const model = { contextWindow: WINDOW_TOKENS };
    const agent = await runAgent(bookOf(5), withUsage(thoroughReader()), { model });
    put(join(agent.pi.assignment.workspace, "sources", "long.md"), "A line of the source.\n".repeat(5_000));
    agent.storage.stores.lists.write(projectId, "houseRules", RULES);
    await agent.storage.handlers["plan.put"]({ projectId, plan: { ...NO_PLAN, ...goals } });
    await agent.launch();
    for (let index = 1; index <= 5; index++)
      await agent.draft.rewrite(index, `Passage ${index}. ${"Other words. ".repeat(150)}`);

    expect(await agent.start()).toMatchObject({ status: "waiting" });
    expect(valueOf(await agent.call("review.estimate")).words).toBe(0);
    expect(Math.max(...agent.requests.map(tokensIn))).toBeLessThan(WINDOW_TOKENS - 500);
    const afterLookUps = agent.requests.filter(({ results }) =>
      results.at(-1)?.includes("A line of the source"),
    );
    expect(afterLookUps.length).toBeGreaterThan(5);
    for (const { body } of afterLookUps) expect(JSON.stringify(body.messages)).toMatch(/\[s1\] /);
  });
});
