import type { z } from "zod";
import type { Result } from "../../../domain/result.ts";

/** Something that the model can ask for. A refusal's message tells it how to succeed. */
export interface Tool<Parameters extends z.ZodType = z.ZodType> {
  name: string;
  description: string;
  parameters: Parameters;
  /** `signal` aborts with the run. */
  run(input: z.infer<Parameters>, signal: AbortSignal): Promise<Result<string>>;
}

export const tool = <Parameters extends z.ZodType>(definition: Tool<Parameters>): Tool => definition;
