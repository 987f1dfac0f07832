import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { PlacedBlock } from "../../domain/manuscript/document/changes.ts";
import { Document } from "../../domain/manuscript/document/document.ts";
import { Origin } from "../../domain/manuscript/document/origin.ts";
import type { Contract } from "../rpc/contract.ts";

/** The code of a save that builds on text which the library no longer has. */
export const BASE_LOST = "base-lost";

/** The revision that a page's text builds on. */
export const Base = z.strictObject({ documentId: Id, baseRevision: Revision, origin: Origin });
export type Base = z.infer<typeof Base>;

export const KeptCopy = Document.extend({ projectName: z.string() });
export type KeptCopy = z.infer<typeof KeptCopy>;

/** For a window that has outlived the library that its text came from. */
export const lineageOperations = {
  /** The number and origin that the library now has for that revision. */
  "document.findBase": {
    callers: ["renderer"],
    input: Base,
    output: z.object({ revision: Revision, origin: Origin.optional() }),
  },
  /** Keeps the text of a lost base as a document of its own. Null if the library has every word of it. */
  "document.keepLost": {
    callers: ["renderer"],
    input: Base.extend({ title: z.string().optional(), blocks: z.array(PlacedBlock) }),
    output: KeptCopy.nullable(),
  },
} as const satisfies Contract;
