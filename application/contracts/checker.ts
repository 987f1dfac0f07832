import { z } from "zod";
import { CheckerStatus } from "../../domain/evidence/on-device/model-files.ts";
import { CheckerProgress } from "../../domain/evidence/on-device/progress.ts";
import { Id } from "../../domain/identity.ts";
import { Nothing, windowCommand, type Contract } from "../rpc/contract.ts";
import { InProject } from "./library.ts";

export const CHECKER_FAILED = "checker-failed";

/** The on-device checker. */
export const checkerOperations = {
  "checker.status": { callers: ["renderer"], input: Nothing, output: CheckerStatus },
  /** Resolves when the download ends or is paused. */
  "checker.install": windowCommand(Nothing),
  /** Not for a window, which never names a path. */
  "checker.installFrom": { callers: [], input: z.strictObject({ folder: z.string() }), output: Nothing },
  "checker.pause": windowCommand(Nothing),
  "checker.remove": windowCommand(Nothing),
  /** A second or two of its work. The caller asks again until it is done, and runs the checks for its cards. */
  "checker.step": {
    callers: ["renderer"],
    input: InProject.extend({
      caret: z.strictObject({ documentId: Id, blockId: Id.optional() }).optional(),
      /** Enough for searching. */
      isSourcesOnly: z.boolean().optional(),
    }),
    output: z.object({ progress: CheckerProgress, hasNewCards: z.boolean() }),
  },
} as const satisfies Contract;
