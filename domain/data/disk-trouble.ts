interface DiskTrouble {
  kind: "full" | "read-only" | "failing";
  message: string;
}

export const DISK_FULL: DiskTrouble = { kind: "full", message: "The disk is full. Free some space." };

const DISK_READ_ONLY: DiskTrouble = {
  kind: "read-only",
  message: "The disk or folder is read-only. Make it writable.",
};

const DISK_FAILING: DiskTrouble = {
  kind: "failing",
  message: "The disk could not be written to. See that it is connected, has room and is not read-only.",
};

/** By the codes of the system and of SQLite. */
const TROUBLES: [RegExp, DiskTrouble][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/, DISK_FULL],
  [/^(EROFS$|SQLITE_READONLY)/, DISK_READ_ONLY],
  [/^SQLITE_(CANTOPEN|IOERR_(WRITE|FSYNC|DIR_FSYNC|TRUNCATE|SHMOPEN|DELETE))/, DISK_FAILING],
];

/** The calls that are refused permission only when something is to be written. */
const WRITING_CALLS = /^(mkdir|rename|unlink|rmdir|rm|link|copyfile|access)$/;

/** What to tell the writer, if the error comes from a disk that cannot be written to. */
export function diskTroubleOf(error: unknown): DiskTrouble | undefined {
  const { code = "", syscall = "", path = "" } = Object(error) as Record<string, string | undefined>;
  const isWriting = WRITING_CALLS.test(syscall) || String(path).endsWith(".part");
  if (code === "EACCES" && isWriting) return DISK_READ_ONLY;
  // What Node reports when it cannot make a folder with its parents on a read-only disk.
  if (code === "ENOENT" && syscall === "mkdir") return DISK_FAILING;
  return TROUBLES.find(([codes]) => codes.test(code))?.[1];
}

/** The same for a library that passes on only the text of an error met while writing. */
export function diskTroubleIn(text: string): DiskTrouble | undefined {
  const code = /\b(E[A-Z]+): /.exec(text)?.[1];
  return code === "EACCES" ? DISK_READ_ONLY : diskTroubleOf({ code });
}
