import { z } from "zod";
import type { Contract, Thread } from "../rpc/contract.ts";
import { Bytes, converterContract } from "./converter.ts";
import { OutsideFile } from "./library.ts";

/** What storage asks of the process that recognises scans. The file is a source's original. */
export const recogniserContract = {
  /** Gives what storage is to keep of the page, for `scan.assemble`. */
  "scan.recognise": {
    callers: [],
    input: z.strictObject({ file: OutsideFile, page: z.int() }),
    output: Bytes,
  },
  /** Converts the file again, with the pages that are kept in the folder. */
  "scan.assemble": {
    callers: [],
    input: z.strictObject({ file: OutsideFile, folder: z.string() }),
    output: converterContract["convert.source"].output.pick({
      markdown: true,
      details: true,
      highlights: true,
      report: true,
    }),
  },
} as const satisfies Contract;

export type RecogniserContract = typeof recogniserContract;
export type Recogniser = Thread<RecogniserContract>;

export const keptPageName = (page: number): string => `${page}.json`;
