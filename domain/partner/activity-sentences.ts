import { clip } from "./activity.ts";
import type { LoopStatus } from "./loop.ts";

type Input = Record<string, unknown>;

const quoted = (value: unknown, otherwise: string): string =>
  typeof value === "string" && value.trim() ? `“${clip(value, 80)}”` : otherwise;

/** For each tool: its verb as an infinitive and in the past, and what it acted on. */
const TOOL_WORDS: Record<string, [string, string, (input: Input) => string]> = {
  read: ["read", "Read", ({ path }) => quoted(path, "a file")],
  grep: ["search", "Searched", ({ pattern }) => `the sources for ${quoted(pattern, "some words")}`],
  search_sources: ["search", "Searched", ({ query }) => `the sources for ${quoted(query, "some words")}`],
  find: ["look", "Looked", ({ pattern }) => `for files named ${quoted(pattern, "anything")}`],
  ls: ["list", "Listed", ({ path }) => `the files in ${quoted(path, "the project")}`],
  read_document: [
    "read",
    "Read",
    ({ outline, section, document }) => (outline ? "the outline" : quoted(section ?? document, "the draft")),
  ],
  create_suggestion: ["suggest", "Suggested", ({ title }) => quoted(title, "a change")],
  list_suggestions: ["look", "Looked", () => "over its open suggestions"],
  update_suggestion: ["revise", "Revised", ({ title }) => quoted(title, "a suggestion")],
  retract_suggestion: ["withdraw", "Withdrew", () => "a suggestion"],
  report_page: ["report", "Reported", () => "on a page"],
  wait_for_changes: ["finish", "Finished", () => "this reading"],
  subagent: [
    "ask",
    "Asked",
    ({ agent }) => (typeof agent === "string" ? `the ${agent}` : "several specialists"),
  ],
  ask_writer: ["ask", "Asked", ({ question }) => `you ${quoted(question, "a question")}`],
  propose_goal: ["propose", "Proposed", ({ title }) => quoted(title, "a goal")],
};

/** The input is as the model sent it, and so may be anything. */
export function toolSentence(name: string, input: unknown, hasFailed: boolean): string {
  const words = Object.hasOwn(TOOL_WORDS, name) ? TOOL_WORDS[name] : undefined;
  const [verb, past, object] = words ?? ["use", "Used", () => `the tool ${quoted(name, "with no name")}`];
  return `${hasFailed ? `Could not ${verb}` : past} ${object({ ...(input as Input) })}`;
}

export const STATUS_SENTENCES: Record<LoopStatus, string> = {
  offline: "The partner is offline.",
  stopped: "The partner is stopped.",
  working: "The partner began to read.",
  waiting: "The partner is waiting for you to write.",
  capped: "The partner reached a limit.",
  error: "The partner met an error.",
};
