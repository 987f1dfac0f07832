import { withDefaults } from "../../../domain/data/preferences/preferences.ts";
import { ok } from "../../../domain/result.ts";
import type { preferenceOperations } from "../../contracts/preferences.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Committer } from "../committer.ts";
import type { Stores } from "../ports.ts";

export const preferenceHandlers = (
  stores: Stores,
  committer: Committer,
): Handlers<typeof preferenceOperations> => ({
  "preferences.get": () => ok(withDefaults(stores.preferences.all())),
  "preferences.update": (changes) =>
    committer.run((commit) => {
      for (const [name, value] of Object.entries(changes))
        if (value !== undefined) stores.preferences.set(name, value);
      const preferences = withDefaults(stores.preferences.all());
      const [openProject] = stores.projects.list();
      if (openProject) commit.publish(openProject.id, { type: "preferences.changed", preferences });
      return ok(preferences);
    }),
});
