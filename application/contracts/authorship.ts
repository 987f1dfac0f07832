import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { AiUse } from "../../domain/suggestion/authorship/statement.ts";
import type { Contract } from "../rpc/contract.ts";

export const authorshipOperations = {
  "aiUse.read": { callers: ["renderer"], input: z.strictObject({ projectId: Id }), output: AiUse },
  "aiUse.export": {
    callers: ["renderer"],
    input: z.strictObject({ projectId: Id, extension: z.string() }),
    output: z.object({ base64: z.string() }),
  },
} as const satisfies Contract;
