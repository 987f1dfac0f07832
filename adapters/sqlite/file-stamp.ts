import { statSync, type BigIntStats } from "node:fs";

function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Which file is at the path, and what shows a write to it. Not `ctime`, which a backup tool changes too. */
export function stampOf(path: string): { identity: string; contents: string } {
  const stats = statsOf(path);
  return { identity: `${stats?.dev} ${stats?.ino}`, contents: `${stats?.size} ${stats?.mtimeNs}` };
}
