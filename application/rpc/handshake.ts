import { z } from "zod";
import { agentContract } from "../contracts/agent.ts";
import { storageContract } from "../contracts/storage.ts";

const PROTOCOL_VERSION = 1;
const CONTRACTS = { storage: storageContract, agent: agentContract };

export type ChildName = keyof typeof CONTRACTS;

export const Handshake = z.object({
  protocol: z.string(),
  version: z.number(),
  build: z.string(),
  operations: z.array(z.string()),
});
export type Handshake = z.infer<typeof Handshake>;

export const handshakeOf = (child: ChildName, build: string): Handshake => ({
  protocol: `scribe.${child}`,
  version: PROTOCOL_VERSION,
  build,
  operations: Object.keys(CONTRACTS[child]).toSorted(),
});

export const mismatches = (expected: Handshake, reported: Handshake): string[] =>
  Handshake.keyof().options.filter((field) => String(expected[field]) !== String(reported[field]));
