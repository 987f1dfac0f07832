import { z } from "zod";
import { Id } from "../../identity.ts";
import { refuse } from "../../result.ts";
import { defineDetails } from "../details.ts";
import { Bookmark } from "../reader/position.ts";
import { splitFileName } from "./file-name.ts";
import { PageNumbering } from "./page-numbering.ts";

/** What the writer added, whatever it was converted to. */
export const SourceKind = z.enum(["pdf", "picture", "epub", "word", "html", "text", "markdown"]);
export type SourceKind = z.infer<typeof SourceKind>;

export const SourceDetails = defineDetails({
  kind: SourceKind,
  /** What the work calls itself. */
  title: z.string().max(500),
  pageCount: z.int().positive(),
  /** What the file says is printed on its pages. Absent where that is unknown. */
  pageNumbering: PageNumbering,
  /** The writer's correction, which outranks it. */
  ownPageNumbering: PageNumbering,
  /** The file's pages whose text is recognised from a picture, here or by another program. */
  scannedPages: z.array(z.int()),
  /** Those of them that have yet to be recognised. */
  unreadPages: z.array(z.int()),
  /** Format 1 read it, and it could not be read again. */
  hasOldText: z.boolean(),
  bookmark: Bookmark,
  /** What its conversion dropped or decided. */
  report: z.array(z.string()),
});

export const Source = z.object({
  id: Id,
  projectId: Id,
  /** Its file name in the workspace's `sources` folder. */
  name: z.string(),
  bytes: z.int(),
  importedAt: z.int(),
  /** Each time that it lay in the trash before it was restored. */
  absences: z.array(z.object({ from: z.int(), to: z.int() })),
  details: SourceDetails.stored,
});
export type Source = z.infer<typeof Source>;

/** What the window calls a source. */
export const titleOf = ({ name, details }: Pick<Source, "name" | "details">): string =>
  details.title || splitFileName(name).stem;

/** A verdict given at such a moment was given without this source. */
export const wasAbsentAt = ({ importedAt, absences }: Source, moment: number): boolean =>
  moment < importedAt || absences.some(({ from, to }) => from <= moment && moment < to);

/** Where the file that a source was converted from is kept. By id, so that a rename never parts the two. */
export const originalsOf = (sourceId: string): string => `originals/${sourceId}`;

/** Stands for a source's own file among its checksums, because its name can change. */
export const OWN_FILE = "";

export const missingFile = ({ projectId, name }: Source): string =>
  `The file projects/${projectId}/sources/${name} is missing from the data folder. ` +
  "Copy it back from a backup, or move the source to the trash.";

export const ALREADY_ADDED = "already-added";

export const alreadyAdded = (fileName: string, twin: Source, isTrashed: boolean) =>
  refuse(
    ALREADY_ADDED,
    isTrashed
      ? `${fileName} is in the trash, as “${titleOf(twin)}”. Restore it from there, or delete it for ever to add it afresh.`
      : `${fileName} is already in this project, as “${titleOf(twin)}”. It was not added again.`,
  );
