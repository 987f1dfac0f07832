import { z } from "zod";
import { FileHighlight } from "../../domain/evidence/highlights/highlight.ts";
import { SourceDetails } from "../../domain/library/source/source.ts";
import type { Block } from "../../domain/manuscript/document/block.ts";
import type { Contract, Input, Thread } from "../rpc/contract.ts";
import { OutsideFile, ReportLines } from "./library.ts";

export const Bytes = z.custom<Uint8Array>((value) => ArrayBuffer.isView(value));
const Attachment = z.object({ path: z.string(), bytes: Bytes });
// Both ends are Scribe's own code in one process, and checking a book's blocks again costs as much as making them.
const Blocks = z.custom<Block[]>(Array.isArray);

/** What storage asks of the thread that converts files. A name's extension selects the format. */
export const converterContract = {
  "convert.document": {
    callers: [],
    input: OutsideFile,
    output: z.object({
      /** If it has one of its own. */
      title: z.string().optional(),
      blocks: Blocks,
      images: z.array(Attachment),
      original: Bytes,
      report: ReportLines,
    }),
  },
  "convert.source": {
    callers: [],
    input: OutsideFile,
    /** A Markdown file is its own original. */
    output: z.object({
      markdown: Bytes,
      original: Bytes.optional(),
      details: SourceDetails.stored.optional(),
      highlights: z.array(FileHighlight).optional(),
      report: ReportLines,
    }),
  },
  "convert.checksum": { callers: [], input: OutsideFile, output: z.string() },
  "convert.export": {
    callers: [],
    input: z.strictObject({
      name: z.string(),
      title: z.string(),
      documents: z.array(Blocks),
      /** The project's folder, which holds its images. */
      workspace: z.string(),
      asOneFile: z.boolean().optional(),
    }),
    output: z.object({
      bytes: Bytes,
      extension: z.string(),
      attachments: z.array(Attachment),
      report: ReportLines,
    }),
  },
  "convert.image": { callers: [], input: Bytes, output: Attachment },
} as const satisfies Contract;

export type ConverterContract = typeof converterContract;
export type ExportRequest = Input<ConverterContract, "convert.export">;
export type Converter = Thread<ConverterContract>;
