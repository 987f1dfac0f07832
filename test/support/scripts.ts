export const READ = { calls: [["read_document"]] };
export const WAIT = { calls: [["wait_for_changes"]] };

/** Pi asks for a summary with no tools on offer. */
export const isSummary = ({ body }) => !body.tools?.length;

export const report = (answer = {}) => ({ calls: [["report_page", answer]] });

/** The label of the first sentence on a page that holds the words. */
export const labelOf = (page, words) => /.*\[(s\d+)/s.exec(page.slice(0, page.indexOf(words)))[1];

/** A whole cycle in one reply. */
export const reportAndWait = (answer) => ({ calls: [...report(answer).calls, ...WAIT.calls] });

/** Has nothing to say of any page. */
export function quietReader(request) {
  if (request.agent === "reviewer") return report();
  if (request.body.response_format) return { text: '{"verdicts": {}}' };
  return isSummary(request) ? { text: "So far, so good." } : reportAndWait();
}

/** Roughly what a provider would count. */
export const tokensIn = ({ body }) => Math.ceil(JSON.stringify([body.messages, body.tools]).length / 4);

/** Adds the usage that an honest server would report. */
export const withUsage = (script) => async (request) => ({
  usage: { prompt_tokens: tokensIn(request), completion_tokens: 20 },
  ...(await script(request)),
});

export const bookOf = (paragraphs) =>
  [
    "# One",
    ...Array.from({ length: paragraphs }, (_, index) => `Paragraph ${index}. ${"Some words. ".repeat(30)}`),
  ].join("\n\n");

export const paragraphsRead = (requests) =>
  requests
    .flatMap(({ results, message }) => (results.at(-1) ?? message).match(/(?<=\[\w+\] Paragraph )\d+/g) ?? [])
    .map(Number);

export const NOTES = "A note on whales, of no great length or interest.\n".repeat(40);

/** Reads a source called notes.md in every cycle. */
export const searchingReader = (request) =>
  isSummary(request) || request.turn > 0
    ? quietReader(request)
    : { calls: [["read", { path: "sources/notes.md" }]] };
