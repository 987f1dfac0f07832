// Plays ordinary actions at random, and checks each against a model of what the documents should hold.
// RUNS and ROUNDS make it longer, SEED chooses the first run, and ACTIONS=type,undo narrows it.
import { expect, test } from "./fixtures.ts";
import { BUTTONS } from "./random/buttons.ts";
import { diceFor } from "./random/dice.ts";
import { MISTAKES, stockLibrary } from "./random/library.ts";
import { MOVING } from "./random/moving.ts";
import { TYPING } from "./random/typing.ts";
import { arrive, WINDOWS } from "./random/windows.ts";
import { Writer } from "./random/writer.ts";

const ACTIONS = { ...TYPING, ...MOVING, ...BUTTONS, ...WINDOWS };
const { SEED = 1851, RUNS = 1, ROUNDS = 2, ACTIONS: chosen } = process.env;
const names = chosen?.split(",") ?? Object.keys(ACTIONS);

for (let seed = Number(SEED); seed < Number(SEED) + Number(RUNS); seed++) {
  test(`random writing changes only what was asked, and stores what is shown (seed ${seed})`, async ({
    app,
    page,
    scribe,
  }) => {
    test.setTimeout(ROUNDS * 90_000);
    page.setDefaultTimeout(20_000);
    await stockLibrary(scribe);
    const dice = diceFor(seed);
    const writer = new Writer({ app, page, scribe }, dice);
    await app.open();
    await arrive(writer);
    await expect(page.getByRole("article")).toHaveCount(MISTAKES.length);
    try {
      for (let round = 0; round < ROUNDS; round++) {
        for (const name of dice.shuffle(names)) {
          writer.log.push(`${name} in ${writer.title}`);
          await ACTIONS[name](writer);
          // Not after every action, so that the next often meets text that is not saved yet.
          if (dice.oneIn(3)) await writer.expectStored();
        }
      }
      await writer.expectStored();
    } catch (error) {
      console.error(`Seed ${seed} failed after:\n${writer.log.slice(-25).join("\n")}`);
      throw error;
    }
  });
}
