import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

/** What the host asks of a window. Each answers once its text is committed, or with why it is not. */
export const windowContract = {
  "window.flush": { callers: [], input: Nothing, output: Nothing },
  "window.giveWay": { callers: [], input: Nothing, output: Nothing },
} as const satisfies Contract;

/** What a window tells the host of itself. */
export const presenceOperations = {
  "window.claim": {
    callers: ["renderer"],
    input: z.strictObject({ takeOver: z.boolean() }),
    output: z.object({ mayEdit: z.boolean() }),
  },
  /** The window can be typed in, so work that would have slowed its opening may begin. */
  "window.ready": { callers: ["renderer"], input: Nothing, output: Nothing },
  "window.acknowledge": {
    callers: ["renderer"],
    input: z.strictObject({ consumerId: Id, sequence: z.int() }),
    output: Nothing,
  },
} as const satisfies Contract;
