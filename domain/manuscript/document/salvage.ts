import { z } from "zod";
import { readJson } from "../../json.ts";
import type { Block } from "./block.ts";

const DAMAGE_MARK = "[Damaged passage. History may have an earlier version.]";

/** Stands in for stored JSON that is no longer a block, with whatever words can be picked out of it. */
export function salvageBlock(id: string, json: string): Block {
  const words = [...json.matchAll(/"text":"((?:[^"\\]|\\.)*)/g)]
    .map(([, escaped]) => readJson(z.string(), `"${escaped}"`) ?? escaped)
    .join("");
  const text = `${DAMAGE_MARK} ${words}`.trim();
  return { id, type: "paragraph", props: {}, content: [{ type: "text", text, styles: {} }], children: [] };
}
