import { z } from "zod";
import { Evidence } from "../../domain/evidence/evidence.ts";
import { Id } from "../../domain/identity.ts";
import { Note } from "../../domain/library/reader/notes.ts";
import { SourceMap, TextSpan } from "../../domain/library/reader/source-map.ts";
import { Stretch } from "../../domain/library/reader/stretch.ts";
import { MAX_FIND_CHARACTERS } from "../../domain/manuscript/find/query.ts";
import type { Contract } from "../rpc/contract.ts";

export const MAX_BYTES_AT_ONCE = 2 ** 20;

const ByteRange = z.strictObject({ from: z.int().min(0), length: z.int().positive() });
export type ByteRange = z.infer<typeof ByteRange>;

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
  /** Ranges of the file that was added, in base64 and cut short at its end, and the size of the whole. */
  "source.readOriginal": {
    callers: ["renderer"],
    input: OfSource.extend({
      ranges: z
        .array(ByteRange)
        .refine((ranges) => ranges.reduce((total, { length }) => total + length, 0) <= MAX_BYTES_AT_ONCE),
    }),
    output: z.object({ pieces: z.array(z.string()), size: z.int() }),
  },
} as const satisfies Contract;
