import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { z } from "zod";
import type { BackedUpFile } from "../../application/storage/data/ports.ts";
import { Backup, newestFirst } from "../../domain/data/backup.ts";
import { readJson } from "../../domain/json.ts";
import { hashOf } from "./durable-files.ts";

export const DATABASE_FILE = "scribe.sqlite3";
export const MANIFEST_FILE = "manifest.json";

const CopiedFile = z.object({ path: z.string(), bytes: z.int(), modifiedAt: z.number(), sha256: z.string() });
export type CopiedFile = z.infer<typeof CopiedFile>;

/** A backup is a folder laid out like the data folder, plus this list of what it holds. */
const Manifest = z.object({ backup: Backup, databaseSha256: z.string(), files: z.array(CopiedFile) });
export type Manifest = z.infer<typeof Manifest>;

export const backupPath = (root: string, ...path: string[]): string => join(root, "backups", ...path);

/** Sorts by time, and is a legal file name everywhere. */
export const timeName = (at: number): string => new Date(at).toISOString().replaceAll(":", "-");

export async function readManifest(root: string, name: string): Promise<Manifest | undefined> {
  const json = await readFile(backupPath(root, name, MANIFEST_FILE), "utf8").catch(() => "");
  const manifest = readJson(Manifest, json);
  return manifest?.backup.name === name ? manifest : undefined;
}

/** Newest first. */
export async function readManifests(root: string): Promise<Manifest[]> {
  const names = await readdir(backupPath(root)).catch(() => []);
  const manifests = await Promise.all(names.map((name) => readManifest(root, name)));
  return manifests.filter((each) => each !== undefined).toSorted((a, b) => newestFirst(a.backup, b.backup));
}

const filesOf = ({ backup, files }: Manifest): BackedUpFile[] =>
  files.map((file) => ({ ...file, backup, path: file.path.replaceAll(sep, "/") }));

export const isIntact = async (path: string, sha256: string): Promise<boolean> =>
  (await hashOf(path).catch(() => undefined)) === sha256;

async function verifyBackup(root: string, name: string) {
  const manifest = await readManifest(root, name);
  if (!manifest) return { database: false, files: false };
  let files = true;
  for (const { path, sha256 } of manifest.files)
    files &&= await isIntact(backupPath(root, name, path), sha256);
  return { database: await isIntact(backupPath(root, name, DATABASE_FILE), manifest.databaseSha256), files };
}

/** The part of a backup store that only reads. */
export const backupsIn = (root: string) => ({
  list: async () => (await readManifests(root)).map(({ backup }) => backup),
  verify: (name: string) => verifyBackup(root, name),
  recordedFiles: async () => (await readManifests(root)).flatMap(filesOf),
});
