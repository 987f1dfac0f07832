import { z } from "zod";
import { readJson } from "../../domain/json.ts";
import type { Database } from "./database.ts";

const AnyDetails = z.looseObject({});

const columnOf = (field: string): string => field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
const stored = (value: unknown) =>
  value && typeof value === "object" ? JSON.stringify(value) : (value ?? null);

/** Projects, documents or sources: a row for each, with its id, its details and a column for each of `fields`. */
export function recordTable<Item extends { id: string; details: object }>(
  database: Database,
  table: string,
  fields: (keyof Item & string)[],
  jsonFields: (keyof Item & string)[] = [],
) {
  const names = ["details" as const, ...fields, ...jsonFields];
  const columns = names.map(columnOf);
  const select = `SELECT id, ${names.map((name) => `${columnOf(name)} AS ${name}`).join()} FROM ${table}`;
  const upsert = `INSERT INTO ${table} (id, ${columns.join()}) VALUES (?${", ?".repeat(names.length)})
    ON CONFLICT DO UPDATE SET ${columns.map((column) => `${column} = excluded.${column}`).join()}`;

  const where = (condition: string, ...parameters: unknown[]): Item[] =>
    database.all<Record<string, string>>(`${select} WHERE ${condition}`, ...parameters).map((row) => {
      const parsed = Object.fromEntries(jsonFields.map((name) => [name, JSON.parse(row[name]!)]));
      // Damaged details never keep the writer from the text.
      return { ...row, ...parsed, details: readJson(AnyDetails, row.details!) ?? {} } as Item;
    });

  return {
    put: (item: Item) => database.run(upsert, item.id, ...names.map((name) => stored(item[name]))),
    get: (id: string) => where("id = ?", id)[0],
    /** What is not in the trash. `rest` continues the WHERE clause. */
    untrashed: (rest: string, ...parameters: unknown[]) =>
      where(`id NOT IN (SELECT id FROM trash) ${rest}`, ...parameters),
  };
}
