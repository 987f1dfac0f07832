import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Activity } from "../../domain/partner/activity.ts";
import type { Result } from "../../domain/result.ts";
import {
  callableBy,
  Nothing,
  windowCommand,
  type Call,
  type Contract,
  type Dispatch,
} from "../rpc/contract.ts";
import { agentContract } from "./agent.ts";
import { recoveryOperations } from "./data.ts";
import { ImportedSource, InProject } from "./library.ts";
import { ImportedDocument, SplitLevel } from "./manuscript.ts";
import { Notice } from "./notice.ts";
import { PartnerState } from "./partner.ts";
import { storageContract } from "./storage.ts";

/** The project is named, because the writer may turn to another while a folder is coming in. */
const Ticket = z.strictObject({ projectId: Id, ticket: Id });

/** What the host answers itself. */
const hostContract = {
  "window.hydrate": {
    callers: ["renderer"],
    input: Nothing,
    output: storageContract["project.snapshot"].output.extend({
      consumerId: Id,
      partner: PartnerState.optional(),
    }),
  },
  "window.openProject": { callers: ["renderer"], needsSavedText: true, input: InProject, output: Nothing },
  "window.claim": {
    callers: ["renderer"],
    input: z.strictObject({ takeOver: z.boolean() }),
    output: z.object({ mayEdit: z.boolean() }),
  },
  /** The window can be typed in, so work that would have slowed its opening may begin. */
  "window.ready": windowCommand(Nothing),
  "window.acknowledge": windowCommand(z.strictObject({ consumerId: Id, sequence: z.int() })),
  "activity.recent": { callers: ["renderer"], input: Nothing, output: z.array(Activity) },
  "file.importDocument": {
    callers: ["renderer"],
    input: Ticket.extend({ splitLevel: SplitLevel }),
    output: ImportedDocument,
  },
  "file.importSource": { callers: ["renderer"], input: Ticket, output: ImportedSource },
} as const satisfies Contract;

export const bridgeContract = {
  ...callableBy(storageContract, "renderer"),
  ...callableBy(agentContract, "renderer"),
  ...recoveryOperations,
  ...hostContract,
};
export type BridgeContract = typeof bridgeContract;

/** What the host asks of a window. Each answers once its text is committed, or with why it is not. */
export const windowContract = {
  "window.flush": { callers: [], input: Nothing, output: Nothing },
  "window.giveWay": { callers: [], input: Nothing, output: Nothing },
} as const satisfies Contract;

/** An export can be made again, so the next may replace it. A copy, such as of unsaved text, may be the only one. */
export const SavedKind = z.enum(["export", "copy"]);
export type SavedKind = z.infer<typeof SavedKind>;

/** Writes the file whole or not at all. Gives a line for the writer if an earlier file was kept beside it. */
export type WriteOutsideFile = (path: string, base64: string, kind: SavedKind) => Promise<Result<string[]>>;

/** One of the window's commands, as a menu bar shows it. */
export const MenuEntry = z.object({
  label: z.string(),
  menu: z.string(),
  /** Such as "mod+shift+F". The page handles the keys; the menu only shows them. */
  keys: z.string().optional(),
});
export type MenuEntry = z.infer<typeof MenuEntry>;

/** The desktop shell's menu bar. The page says what is in it, so each command is written once. */
export interface NativeMenu {
  show(entries: MenuEntry[]): void;
  /** Hears an entry's label, or "Undo" or "Redo". */
  onChoice(listener: (label: string) => void): () => void;
}

/** What only a shell can do with files, each at the writer's word. */
export interface FileDialogs {
  /** Resolves to a ticket, or a refusal, for each file chosen, or each file in the folder chosen. */
  pickFiles(extensions: string[], from: "files" | "folder"): Promise<Result<string>[]>;
  /** The same for a file dropped on the window. */
  offerFile(file: File): Promise<Result<string>>;
  /** A copy, unless it is said to be an export. */
  saveFile(name: string, base64: string, kind?: SavedKind): Promise<Result<null>>;
}

/** Everything that the renderer can reach. */
export interface DesktopBridge extends FileDialogs {
  call: Call<BridgeContract>;
  subscribe(listener: (notice: Notice) => void): () => void;
  /** Sets what answers the host's calls, which `windowContract` lists. */
  answer(dispatch: Dispatch): void;
  /** A browser tab has none. */
  menu?: NativeMenu;
}
