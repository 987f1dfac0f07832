import { z } from "zod";
import type { Result } from "../../../domain/result.ts";

/** Something that the model can ask for. A refusal's message tells it how to succeed. */
export interface Tool<Parameters extends z.ZodType = z.ZodType> {
  name: string;
  description: string;
  parameters: Parameters;
  /** `signal` aborts with the run. */
  run(input: z.infer<Parameters>, signal: AbortSignal): Promise<Result<string>>;
}

export type ToolDefinition = Omit<Tool, "run">;

/** Zod checks these. Declared, they would cost tokens in every request, and Gemini refuses a schema with many. */
const BOUNDS = ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum"];

/** A tool as the model is told of it. */
export function declarationOf({ name, description, parameters }: ToolDefinition) {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(parameters, {
    io: "input",
    override: ({ jsonSchema }) => BOUNDS.forEach((bound) => delete jsonSchema[bound]),
  });
  return { name, description, parameters: schema };
}

export const tool = <Parameters extends z.ZodType>(definition: Tool<Parameters>): Tool => definition;
