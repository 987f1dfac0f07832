import type { DeliveryLog } from "../../application/storage/ports.ts";
import type { Database } from "./database.ts";

export const sqliteDeliveryLog = (database: Database): DeliveryLog => ({
  append(projectId, event) {
    const added = database.run(
      "INSERT INTO deliveries (project_id, json) VALUES (?, ?)",
      projectId,
      JSON.stringify(event),
    );
    return { sequence: Number(added.lastInsertRowid), projectId, event };
  },
  lastSequence: () =>
    database.get<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'deliveries'")?.seq ?? 0,
});
