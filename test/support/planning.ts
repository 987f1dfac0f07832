import { isSummary, quietReader } from "./scripts.ts";

export const BRIEF = {
  purpose: "Explain why the voyage mattered.",
  reader: "Sailors",
  thesis: "The delays made the science.",
  form: "Essay",
  length: "1,500 words",
  voice: "Plain",
  exclusions: ["The later controversy"],
  openQuestions: [],
};
export const section = (title, words = 500) => ({
  title,
  job: `Tell of ${title.toLowerCase()}.`,
  keyPoints: ["A first point"],
  sources: ["log.md"],
  words,
});
export const OUTLINE = [section("The delay"), section("The islands", 1_000)];
export const REVISED = [...OUTLINE, section("The objection", 200)];

export const ask = (question, choices) => ({ calls: [["ask_writer", { question, choices }]] });
export const propose = (goal) => ({ calls: [["propose_goal", goal]] });

const textOf = ({ content }) =>
  Array.isArray(content) ? content.map((part) => part.text).join("") : (content ?? "");

/** All that the model has been told since it last spoke. */
export function newsIn({ body: { messages } }) {
  const last = messages.findLastIndex(({ role }) => role === "user");
  const first = messages.findLastIndex(({ role }, at) => at < last && role !== "user");
  return messages
    .slice(first + 1, last + 1)
    .map(textOf)
    .join("\n");
}

/** The subagent that a request comes from, if it is not the partner's own. */
export const subagentOf = ({ body }) => /partner → ([\w-]+)/.exec(textOf(body.messages[0]))?.[1];

/** A model that plays every part: two questions and a brief, an outline, reports, and a revised outline. */
export function planner(request) {
  const [news, subagent] = [newsIn(request), subagentOf(request)];
  if (subagent) return { text: `Report from ${subagent}.` };
  if (isSummary(request)) return { text: "Notes on the conversation." };
  if (news.includes("Their synthesis")) return propose({ outline: REVISED });
  if (/started \/(ultra)?plan/.test(news)) return propose({ outline: OUTLINE });
  if (news.includes("started /clarify")) return ask("Who is it for?", ["Sailors", "Students"]);
  if (news.includes("answers:\nSailors")) return ask("What should they believe?");
  return news.includes("The writer answers") ? propose({ brief: BRIEF }) : quietReader(request);
}
