import { z } from "zod";
import { readJson } from "../../domain/json.ts";
import type { Database } from "./database.ts";

const AnyDetails = z.looseObject({});

/** Rows with their `details` column parsed. Damage there never keeps the writer from the text. */
export const allWithDetails = <Row>(database: Database, sql: string, ...parameters: unknown[]): Row[] =>
  database
    .all<{ details: string }>(sql, ...parameters)
    .map((row) => ({ ...row, details: readJson(AnyDetails, row.details) ?? {} }) as Row);
