import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { z } from "zod";
import { declarationOf, type Tool } from "../application/agent/model/tool.ts";
import { PLAINLY } from "../domain/plain-issues.ts";
import { refuse } from "../domain/result.ts";

/** With the exact path, for the model to mend. The writer can read it too, under Activity. */
const describeForModel = ({ path, message }: z.core.$ZodIssue): string =>
  `${path.join(".") || "The input"}: ${message}`;

export function registerTool(pi: ExtensionAPI, tool: Tool): void {
  pi.registerTool({
    ...declarationOf(tool),
    label: tool.name,
    // A batch such as read, suggest, wait means what it says only in that order.
    executionMode: "sequential",
    async execute(_id, input, signal = new AbortController().signal) {
      const parsed = tool.parameters.safeParse(input, PLAINLY);
      const result = parsed.success
        ? await tool.run(parsed.data, signal)
        : refuse("invalid-input", parsed.error.issues.map(describeForModel).join("\n"));
      const text = result.ok ? result.value : result.message;
      return { content: [{ type: "text", text }], details: undefined, isError: !result.ok };
    },
  });
}
