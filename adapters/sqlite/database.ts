import Sqlite from "better-sqlite3";
import { APPLICATION_ID, SCHEMA, SCHEMA_VERSION } from "./schema.ts";

const SYNCHRONOUS_FULL = 2;

/** An open, checked and durable database, which prepares each statement once. */
export class Database {
  readonly #statements = new Map<string, Sqlite.Statement>();

  private constructor(private readonly sqlite: Sqlite.Database) {}

  /** Throws, with a message for the writer, rather than touch a file that is not ours to change. */
  static open(path: string): Database {
    const sqlite = new Sqlite(path);
    try {
      const isEmpty = sqlite.prepare("SELECT count(*) FROM sqlite_schema").pluck().get() === 0;
      if (!isEmpty) checkIdentity(sqlite);
      makeDurable(sqlite);
      if (isEmpty) createSchema(sqlite);
      return new Database(sqlite);
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  /** A second view of a database that storage has open. It sees every commit and can delay none. */
  static openToRead(path: string): Database {
    return new Database(new Sqlite(path, { readonly: true }));
  }

  run(sql: string, ...parameters: unknown[]): Sqlite.RunResult {
    return this.#statement(sql).run(...parameters);
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#statement(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#statement(sql).all(...parameters) as Row[];
  }

  /** The parsed `json` column of each row. */
  allJson<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.all<{ json: string }>(sql, ...parameters).map(({ json }) => JSON.parse(json) as Value);
  }

  transaction<T>(work: () => T): T {
    return this.sqlite.transaction(work).immediate();
  }

  close(): void {
    this.sqlite.close();
  }

  #statement(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function checkIdentity(sqlite: Sqlite.Database): void {
  if (sqlite.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new Error("It belongs to another program. Move it away, or choose another folder with --data-dir.");
  }
  if (sqlite.pragma("user_version", { simple: true }) !== SCHEMA_VERSION) {
    throw new Error("It was written by a newer Scribe. Update Scribe to open it.");
  }
}

function makeDurable(sqlite: Sqlite.Database): void {
  sqlite.pragma("journal_mode = WAL");
  // better-sqlite3 drops to NORMAL under WAL at every open, and NORMAL can lose commits in a power cut.
  sqlite.pragma("synchronous = FULL");
  sqlite.pragma("fullfsync = ON");
  sqlite.pragma("foreign_keys = ON");
  if (sqlite.pragma("synchronous", { simple: true }) !== SYNCHRONOUS_FULL) {
    throw new Error("SQLite would not promise that saves reach the disk.");
  }
}

function createSchema(sqlite: Sqlite.Database): void {
  sqlite.transaction(() => {
    sqlite.exec(SCHEMA);
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    sqlite.pragma(`user_version = ${SCHEMA_VERSION}`);
  })();
}
