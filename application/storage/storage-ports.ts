import type { Clock, NewId } from "../async/clock.ts";
import type { Analysis } from "../contracts/analysis.ts";
import type { Converter } from "../contracts/converter.ts";
import type { Notice } from "../contracts/notice.ts";
import type { Recogniser } from "../contracts/recogniser.ts";
import type { Committer } from "./committer.ts";
import type { BackupStore, Reinstatement } from "./data/ports.ts";
import type { CheckerPorts } from "./evidence/ports.ts";
import type { Download, ReadSample, WorkspaceFiles } from "./library/ports.ts";
import type { SessionTexts } from "./manuscript/session-texts.ts";
import type { Stores } from "./ports.ts";

/** All that the storage process is given. */
export interface StoragePorts {
  stores: Stores;
  committer: Committer;
  files: WorkspaceFiles;
  backupStore: BackupStore;
  /** The data folder's path. */
  folder: string;
  sessionTexts: SessionTexts;
  reinstatement: Pick<Reinstatement, "pending" | "clear">;
  converter: Converter;
  recogniser: Recogniser;
  analysis: Analysis;
  checker: CheckerPorts;
  download: Download;
  readSample: ReadSample;
  clock: Clock;
  newId: NewId;
  /** Tells the writer of trouble in work that nobody asked for. */
  warn: (message: string) => void;
  /** Tells windows and commands how such work is going. */
  notify: (notice: Notice) => void;
}
