import { faultsIn } from "./integrity.ts";
import { SCHEMA_PLAN, versionOf } from "./migrations.ts";
import { APPLICATION_ID } from "./schema.ts";
import { reading } from "./snapshot.ts";

/** Whether the file is a whole library that this Scribe can open. */
export function isSoundLibrary(path: string): boolean {
  try {
    return reading(path, (sqlite) => {
      const setting = (name: string) => sqlite.pragma(name, { simple: true }) as number;
      const isOurs =
        setting("application_id") === APPLICATION_ID && setting("user_version") <= versionOf(SCHEMA_PLAN);
      return isOurs && faultsIn(sqlite).length === 0;
    });
  } catch {
    return false;
  }
}

/** Whether each source and current text of the one library is, or once was, in the other too. */
export const isEarlierCopy = (path: string, ofPath: string): boolean =>
  reading(ofPath, (sqlite) => {
    sqlite.prepare("ATTACH ? AS copy").run(path);
    const strangers = sqlite.prepare(
      `SELECT id FROM (
         SELECT d.id, d.revision, recorded_at FROM copy.documents AS d
           JOIN copy.revisions AS r ON r.document_id = d.id AND r.revision = d.revision
           WHERE d.id NOT IN main.erased_documents
         EXCEPT SELECT document_id, revision, recorded_at FROM main.revisions
       ) UNION ALL SELECT id FROM copy.sources WHERE id NOT IN (SELECT id FROM main.sources)`,
    );
    return strangers.get() === undefined;
  });
