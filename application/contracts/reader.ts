import { z } from "zod";
import { Evidence } from "../../domain/evidence/evidence.ts";
import { Id } from "../../domain/identity.ts";
import { Note } from "../../domain/library/reader/notes.ts";
import { SourceMap, TextSpan } from "../../domain/library/reader/source-map.ts";
import { Stretch } from "../../domain/library/reader/stretch.ts";
import { MAX_FIND_CHARACTERS } from "../../domain/manuscript/find/query.ts";
import type { Contract } from "../rpc/contract.ts";

export const MAX_RANGE_BYTES = 2 ** 20;

const OfSource = z.strictObject({ sourceId: Id });

/** Answered by the analysis thread, since each reads the whole text. Spans count in the plain text. */
export const sourceTextOperations = {
  "source.map": { callers: ["renderer"], input: OfSource, output: SourceMap },
  "source.readPart": {
    callers: ["renderer"],
    input: OfSource.extend({ index: z.int().min(0) }),
    /** With the notes that it holds or refers to. */
    output: z.object({ markdown: z.string(), notes: z.array(Note) }),
  },
  "source.readStretches": {
    callers: ["renderer"],
    input: OfSource.extend({ spans: z.array(TextSpan) }),
    output: z.array(Stretch),
  },
  /** Null for a place whose words are not there. */
  "source.locate": {
    callers: ["renderer"],
    input: OfSource.extend({
      places: z.array(
        z.object(Evidence.pick({ quote: true, page: true, heading: true, offset: true }).shape),
      ),
    }),
    output: z.array(TextSpan.nullable()),
  },
  "source.find": {
    callers: ["renderer"],
    input: OfSource.extend({ words: z.string().max(MAX_FIND_CHARACTERS) }),
    output: z.array(TextSpan),
  },
} as const satisfies Contract;

export const readerOperations = {
  ...sourceTextOperations,
  /** A range of the file that was added, cut short at its end, and the size of the whole. */
  "source.readOriginal": {
    callers: ["renderer"],
    input: OfSource.extend({ from: z.int().min(0), length: z.int().min(0).max(MAX_RANGE_BYTES) }),
    output: z.object({ base64: z.string(), size: z.int() }),
  },
} as const satisfies Contract;
