import type { ReceiptStore } from "../../application/storage/data/ports.ts";
import type { Database } from "./database.ts";

export const sqliteReceiptStore = (database: Database): ReceiptStore => ({
  add: (commandId, value, at) =>
    database.run(
      "INSERT INTO receipts (command_id, recorded_at, json) VALUES (?, ?, ?)",
      commandId,
      at,
      JSON.stringify(value),
    ),
  get: (commandId) =>
    database
      .allJson("SELECT json FROM receipts WHERE command_id = ?", commandId)
      .map((value) => ({ value }))[0],
});
