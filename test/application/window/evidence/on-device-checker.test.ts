import { REST_MS } from "../../../../application/window/evidence/on-device-checker.ts";
import { CONFLICTS, FOLLOWS, scriptedModels } from "../../../fakes/scripted-models.ts";
import { openSourcedDraft } from "../../../support/evidence.ts";
import { openTestHost } from "../../../support/host.ts";

const SOURCES = { "ducks.md": "In the farmyard duck the wing bones are lighter." };
const WRONG = "The wing bones of a farmyard duck are heavier.";

async function setUp(isInstalled = true) {
  const models = scriptedModels({
    isInstalled,
    entail: ({ claim }) => (claim === WRONG ? CONFLICTS : FOLLOWS),
  });
  const { storage } = await openSourcedDraft(SOURCES, "Ducks.", { models });
  const { openWindow, latest, clock } = await openTestHost(storage);
  const window = await openWindow();
  const { evidence, alerts } = window.features.evidence;
  const steps = () => latest("storage").calls.filter(([name]) => name === "checker.step").length;
  /** Hashing takes real turns of the event loop, which the fake clock does not wait for. */
  async function until(isSo) {
    for (let turn = 0; turn < 5_000 && !(await isSo()); turn++) await clock.advance(10);
    expect(await isSo()).toBe(true);
  }
  return { models, storage, window, evidence, alerts, clock, steps, until };
}

describe("the on-device checker in the window", () => {
  it("asks for no step unless it is installed", async () => {
    const { window, clock, steps, evidence } = await setUp(false);
    window.type(0, WRONG);
    await clock.advance(10 * REST_MS);
    expect(evidence.checker.status.get().state).toBe("absent");
    expect(steps()).toBe(0);
  });

  it("waits until the typing stops, shows the card and the verdict, and then rests", async () => {
    const { window, clock, steps, storage, evidence, until } = await setUp();
    for (let typed = 10; typed < WRONG.length; typed += 5) {
      window.type(0, WRONG.slice(0, typed));
      await clock.advance(REST_MS / 4);
    }
    expect(steps()).toBe(0);

    window.type(0, WRONG);
    await until(async () => (await storage.snapshot()).suggestions.length > 0);
    await until(() => evidence.ledger.page.get().entries.length > 0);
    expect(evidence.ledger.page.get().entries).toMatchObject([{ sentence: WRONG, verdict: "contradicted" }]);
    const before = steps();
    await clock.advance(10 * REST_MS);
    expect(steps()).toBe(before);
  });

  it("says once that a model has failed, and does not keep trying", async () => {
    const { window, clock, steps, models, alerts, until } = await setUp();
    models.onCall = () => Promise.reject(new Error("Its file is damaged."));
    await until(() => alerts.messages.get().length > 0);
    window.type(0, WRONG);
    await clock.advance(10 * REST_MS);
    expect(JSON.stringify(alerts.messages.get())).toContain("Its file is damaged.");
    expect(steps()).toBe(1);
  });
});
