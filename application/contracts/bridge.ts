import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Activity } from "../../domain/partner/activity.ts";
import type { Result } from "../../domain/result.ts";
import { callableBy, Nothing, type Call, type Contract, type Dispatch } from "../rpc/contract.ts";
import { agentContract, PartnerState } from "./agent.ts";
import type { SavedKind } from "./files.ts";
import type { NativeMenu } from "./native-menu.ts";
import type { Notice } from "./notice.ts";
import { recoveryOperations } from "./recovery.ts";
import { storageContract } from "./storage.ts";
import { ImportedDocument, ImportedSource, SplitLevel } from "./transfers.ts";
import { presenceOperations } from "./window.ts";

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
  "window.openProject": { callers: ["renderer"], input: z.strictObject({ projectId: Id }), output: Nothing },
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
  ...presenceOperations,
  ...recoveryOperations,
  ...hostContract,
};
export type BridgeContract = typeof bridgeContract;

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
