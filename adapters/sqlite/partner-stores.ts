import type { PartnerStores } from "../../application/storage/partner/ports.ts";
import type { Spend } from "../../domain/partner/budget.ts";
import type { Message } from "../../domain/partner/message.ts";
import type { Plan } from "../../domain/partner/workflow/workflow.ts";
import type { Database } from "./database.ts";

export const sqlitePartnerStores = (database: Database): PartnerStores => ({
  spending: {
    add: (day, purse, { tokens, usd }) =>
      database.run(
        `INSERT INTO spending (day, purse, tokens, usd) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET tokens = tokens + excluded.tokens, usd = usd + excluded.usd`,
        [day, purse, tokens, usd],
      ),
    get: (day, purse) =>
      database.get<Spend>("SELECT tokens, usd FROM spending WHERE day = ? AND purse = ?", day, purse),
  },
  plans: {
    put: (projectId, plan) =>
      database.run(
        "INSERT OR REPLACE INTO plans (project_id, json) VALUES (?, ?)",
        projectId,
        JSON.stringify(plan),
      ),
    get: (projectId) => database.allJson<Plan>("SELECT json FROM plans WHERE project_id = ?", projectId)[0],
  },
  conversation: {
    add: (projectId, message) =>
      database.run(
        "INSERT INTO messages (project_id, json) VALUES (?, ?)",
        projectId,
        JSON.stringify(message),
      ),
    list: (projectId, limit) =>
      database
        .allJson<Message>(
          "SELECT json FROM messages WHERE project_id = ? ORDER BY sequence DESC LIMIT ?",
          projectId,
          limit,
        )
        .toReversed(),
  },
});
