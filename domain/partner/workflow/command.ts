import { ok, refuse, type Result } from "../../result.ts";
import { ActivePhase } from "./workflow.ts";

export const COMMANDS: Record<ActivePhase, { command: string; promise: string }> = {
  clarifying: { command: "/clarify", promise: "Answer a few questions, and get a brief." },
  planning: { command: "/plan", promise: "Get an outline with a word budget." },
  ultraplanning: { command: "/ultraplan", promise: "Get an outline tested by five reviewers." },
};

export const commandFor = (phase: ActivePhase): string => COMMANDS[phase].command;

/** Undefined for a message that is not a command at all. */
export function parseCommand(message: string): Result<{ phase: ActivePhase; topic: string }> | undefined {
  const [, name, topic = ""] = /^(\/[a-z]+)(?:\s+(.*))?$/is.exec(message.trim()) ?? [];
  if (!name) return undefined;
  const phase = ActivePhase.options.find((each) => commandFor(each) === name.toLowerCase());
  const known = ActivePhase.options.map(commandFor).join(", ");
  return phase
    ? ok({ phase, topic })
    : refuse("no-such-command", `There is no ${name}. The commands are ${known}.`);
}
