import { modelHandlers } from "../../../../application/agent/model/model-setup.ts";
import { done, refuse } from "../../../../domain/result.ts";
import { memoryModelSetup } from "../../../fakes/memory-model-setup.ts";

const CHOICE = { type: "provider", provider: "groq", model: "stand-in", key: "right" };
const OFFLINE = refuse("offline", "No key.");

describe("the partner's session", () => {
  it.each([
    ["is left alone by a test", "models.test", CHOICE, { ok: true }, 0],
    [
      "is left alone by a choice that is refused",
      "models.choose",
      { ...CHOICE, key: "" },
      { code: "no-key" },
      0,
    ],
    ["is reopened by a choice, which fails if it does", "models.choose", CHOICE, OFFLINE, 1],
    ["may go offline when a key is deleted", "models.forgetKey", { provider: "groq" }, done, 1],
  ])("%s", async (_what, operation, input, result, reopenings) => {
    const setup = memoryModelSetup({ validKey: "right" });
    let reopened = 0;
    const handlers = modelHandlers(
      (act) => act(setup, []),
      async () => ++reopened && OFFLINE,
    );
    expect(await handlers[operation](input)).toMatchObject(result);
    expect(reopened).toBe(reopenings);
  });
});
