import { Preferences } from "../../domain/data/preferences/preferences.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

export const preferenceOperations = {
  "preferences.get": { callers: ["renderer", "agent"], input: Nothing, output: Preferences },
  "preferences.update": { callers: ["renderer"], input: Preferences.partial().strict(), output: Preferences },
} as const satisfies Contract;
