import Sqlite from "better-sqlite3";
import { DISK_FULL } from "../../domain/data/disk-trouble.ts";
import type { FileWatch } from "./database-watch.ts";
import { faultsIn, sqliteCodeOf } from "./integrity.ts";
import { SCHEMA_PLAN, versionOf } from "./migrations.ts";
import { APPLICATION_ID } from "./schema.ts";

const SYNCHRONOUS_FULL = 2;
/** Twice what the log reaches between checkpoints. Otherwise it stays as large as the largest import. */
const KEPT_LOG_BYTES = 8_000_000;

/** An open and durable database, which prepares each statement once. */
export class Database {
  readonly #statements = new Map<string, Sqlite.Statement>();

  private constructor(
    private readonly sqlite: Sqlite.Database,
    readonly isReadOnly: boolean,
    private readonly watch?: FileWatch,
    private readonly writeFault?: unknown,
  ) {}

  /** For a path that `admitDatabase` has passed. Only an empty database is given the schema. */
  static open(path: string, watch?: FileWatch): Database {
    const sqlite = new Sqlite(path);
    try {
      const isEmpty = sqlite.prepare("SELECT count(*) FROM sqlite_schema").pluck().get() === 0;
      makeDurable(sqlite);
      sqlite.pragma(`journal_size_limit = ${KEPT_LOG_BYTES}`);
      if (isEmpty) createSchema(sqlite);
      // A read makes the log, so that it has a stamp.
      sqlite.pragma("user_version");
      watch?.start();
      return new Database(sqlite, false, watch);
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  /** A second view of a database that storage has open. It sees every commit and can delay none. */
  static openToRead(path: string): Database {
    return new Database(new Sqlite(path, { readonly: true }), true);
  }

  /** For what `admitCopy` gives. With a fault, every write throws that, so that nothing passes for saved. */
  static overCopy(sqlite: Sqlite.Database, writeFault?: unknown): Database {
    sqlite.pragma("query_only = ON");
    return new Database(sqlite, true, undefined, writeFault);
  }

  run(sql: string, ...parameters: unknown[]): Sqlite.RunResult {
    return this.#write(() => this.#statement(sql).run(...parameters));
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#statement(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#statement(sql).all(...parameters) as Row[];
  }

  iterate<Row>(sql: string, ...parameters: unknown[]): Iterable<Row> {
    return this.#statement(sql).iterate(...parameters) as Iterable<Row>;
  }

  /** For a query that gives one row of one number. */
  number(sql: string, ...parameters: unknown[]): number {
    return Object.values(this.get<Record<string, number>>(sql, ...parameters)!)[0]!;
  }

  /** The parsed `json` column of each row. */
  allJson<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.all<{ json: string }>(sql, ...parameters).map(({ json }) => JSON.parse(json) as Value);
  }

  /** On a connection that only reads, the work sees the database as it was at one moment. */
  transaction<T>(work: () => T): T {
    try {
      return this.#write(() => this.sqlite.transaction(work)[this.isReadOnly ? "deferred" : "immediate"]());
    } catch (cause) {
      if (sqliteCodeOf(cause) !== "SQLITE_FULL") throw cause;
      throw Object.assign(new Error(DISK_FULL.message, { cause }), { code: "SQLITE_FULL" });
    }
  }

  faults(): string[] {
    return faultsIn(this.sqlite);
  }

  /** Works also when the files have left their path. The copy is not verified. */
  copyTo(path: string): void {
    this.sqlite.prepare("VACUUM INTO ?").run(path);
  }

  /** Throws for a displaced database, since closing folds the log into whatever file is there. */
  close(): void {
    this.watch?.assertInPlace();
    this.watch?.stop();
    this.sqlite.close();
  }

  #write<T>(work: () => T): T {
    if (this.writeFault) throw this.writeFault;
    if (!this.watch || this.sqlite.inTransaction) return work();
    this.watch.assertInPlace();
    try {
      return work();
    } finally {
      this.watch.noteWrite(() => this.#hasCheckpointed());
    }
  }

  /** Only a commit that leaves the log this long writes to the database's own file. */
  #hasCheckpointed(): boolean {
    const { log } = this.get<{ log: number }>("PRAGMA wal_checkpoint(NOOP)")!;
    return log >= this.number("PRAGMA wal_autocheckpoint");
  }

  #statement(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

export function makeDurable(sqlite: Sqlite.Database): void {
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
    sqlite.exec(SCHEMA_PLAN.schema);
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    sqlite.pragma(`user_version = ${versionOf(SCHEMA_PLAN)}`);
  })();
}
