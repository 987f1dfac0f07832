import type { DeliveryLog } from "../../application/storage/data/ports.ts";
import type { Delivery } from "../../domain/data/delivery/event.ts";
import { upcast } from "../../domain/suggestion/upcast.ts";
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
  after: (sequence, limit) =>
    database
      .allJson<Delivery>(
        `SELECT json_object('sequence', sequence, 'projectId', project_id, 'event', json(json)) AS json
       FROM deliveries WHERE sequence > ? ORDER BY sequence LIMIT ?`,
        sequence,
        limit,
      )
      .map((delivery) => ({ ...delivery, event: upcast(delivery.event) })),
  lastSequence: () =>
    database.get<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'deliveries'")?.seq ?? 0,
});
