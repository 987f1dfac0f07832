import { DEFAULT_PREFERENCES } from "../../../../domain/data/preferences.ts";
import { openTestStorage } from "../../../support/storage.ts";

describe("preferences", () => {
  it("keep a choice, announce it, and default the rest", async () => {
    const { must, deliveries } = openTestStorage();
    await must("preferences.update", { dialect: "british" });
    const preferences = { ...DEFAULT_PREFERENCES, dialect: "british" };
    expect(await must("preferences.get", null)).toEqual(preferences);
    expect(deliveries.at(-1).event).toEqual({ type: "preferences.changed", preferences });
  });

  it("fall back to the default for a stored value that is no longer valid", async () => {
    const { must, stores } = openTestStorage();
    stores.preferences.set("dialect", "martian");
    expect(await must("preferences.get", null)).toEqual(DEFAULT_PREFERENCES);
  });
});
