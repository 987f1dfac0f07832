import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { applyEdits, modify, parse, printParseErrorCode, type JSONPath, type ParseError } from "jsonc-parser";
import { z } from "zod";
import { PLAINLY } from "../../domain/plain-issues.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";

const Count = z.number().nonnegative().optional();

/** What Scribe relies on. Pi itself accepts a wrong type in silence, or fails at the first request. */
const SHAPES = {
  "settings.json": z.looseObject({
    defaultProvider: z.string().optional(),
    defaultModel: z.string().optional(),
    defaultThinkingLevel: z.enum(["off", "minimal", "low", "medium", "high", "xhigh", "max"]).optional(),
    httpIdleTimeoutMs: Count.or(z.literal("disabled")),
    retry: z
      .looseObject({ enabled: z.boolean().optional(), maxRetries: Count, baseDelayMs: Count })
      .optional(),
  }),
  "auth.json": z.record(
    z.string(),
    z.looseObject({ type: z.enum(["api_key", "oauth"]), key: z.string().optional() }),
  ),
  "models.json": z.looseObject({
    providers: z
      .record(
        z.string(),
        z.looseObject({
          baseUrl: z.string().optional(),
          models: z.array(z.looseObject({ id: z.string() })).optional(),
        }),
      )
      .optional(),
  }),
};

type Name = keyof typeof SHAPES;
export type ModelFiles = { [N in Name]: z.infer<(typeof SHAPES)[N]> };

async function textOf(path: string): Promise<string> {
  const text = existsSync(path) ? new TextDecoder().decode(await readFile(path)) : "";
  return text.trim() ? text : "{}\n";
}

/** A fault gives its place and never quotes the file, as `JSON.parse` would: that might be a key. */
function parseFile(name: Name, text: string): unknown {
  const errors: ParseError[] = [];
  const isLenient = name === "models.json";
  const value: unknown = parse(text, errors, { disallowComments: !isLenient, allowTrailingComma: isLenient });
  if (errors[0]) {
    const fault = printParseErrorCode(errors[0].error).replaceAll(/\B[A-Z]/g, " $&");
    throw new Error(`${fault.toLowerCase()} on line ${text.slice(0, errors[0].offset).split("\n").length}`);
  }
  const [issue] = SHAPES[name].safeParse(value, PLAINLY).error?.issues ?? [];
  if (issue) throw new Error([issue.path.join("."), issue.message].filter(Boolean).join(": "));
  return value;
}

export async function readModelFiles(piFolder: string): Promise<Result<ModelFiles>> {
  const files: Record<string, unknown> = {};
  for (const name of Object.keys(SHAPES) as Name[]) {
    const path = join(piFolder, name);
    try {
      files[name] = parseFile(name, await textOf(path));
    } catch (error) {
      return refuse("offline", `${path} cannot be used (${messageOf(error)}). Mend or delete it.`);
    }
  }
  return ok(files as ModelFiles);
}

/** Afterwards the file is whole, or as it was. */
export type ReplaceFile = (path: string, bytes: Uint8Array, mode?: number) => Promise<void>;

/** Sets single values, so that every other key and comment stays as the writer left it. */
export async function editModelFile(
  replaceFile: ReplaceFile,
  piFolder: string,
  name: Name,
  edits: [JSONPath, unknown][],
): Promise<void> {
  const path = join(piFolder, name);
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  const edited = edits.reduce(
    (text, [place, value]) => applyEdits(text, modify(text, place, value, options)),
    await textOf(path),
  );
  await replaceFile(path, Buffer.from(edited), name === "auth.json" ? 0o600 : undefined);
}

/** Pi runs a value that starts with `!` as a command, and expands `$NAME`. */
export const literal = (value: string): string => value.replaceAll(/[$!]/g, "$$$&");
