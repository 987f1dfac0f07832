import { isWholeReplay, MAX_REPLAYED } from "../../../domain/data/delivery/order.ts";
import { withDefaults } from "../../../domain/data/preferences.ts";
import { ok, refuse } from "../../../domain/result.ts";
import type { dataOperations } from "../../contracts/data.ts";
import type { Handlers } from "../../rpc/contract.ts";
import type { Rereading } from "../library/rereading.ts";
import type { Documents } from "../manuscript/documents.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { Backups } from "./backups.ts";
import { Doctor } from "./doctor.ts";
import { Upkeep } from "./upkeep.ts";

/** Starts upkeep, so it comes after the bootstrap: an empty library is not worth a backup. */
export function openData(ports: StoragePorts, documents: Documents, rereading: Rereading) {
  const { stores, committer, backupStore, clock, warn } = ports;
  const backups = new Backups(backupStore, clock);
  const doctor = new Doctor(ports, documents, backups);
  const upkeep = new Upkeep(stores, backups, clock, warn);
  committer.committed.subscribe(() => upkeep.noteCommit());

  const handlers: Handlers<typeof dataOperations> = {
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
    "delivery.replay": ({ after }) => {
      const kept = stores.deliveries.after(after, MAX_REPLAYED);
      return isWholeReplay(kept, after, stores.deliveries.lastSequence())
        ? ok(kept)
        : refuse("history-gone", "Those events are no longer kept. Take a snapshot.");
    },
    // A source that is half way through being read again would look as if it had been changed.
    "maintenance.verify": () => rereading.run().then(() => doctor.verify()),
    "maintenance.repair": () => rereading.run().then(() => doctor.repair()),
    "backup.list": async () => ok(await backups.list()),
    "backup.create": () => backups.create("requested"),
  };
  return { handlers, close: () => upkeep.close() };
}
