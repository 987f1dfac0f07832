import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const textOf = ({ content }) =>
  Array.isArray(content) ? content.map((part) => part.text).join("") : (content ?? "");

/** The readers of Review all are known by their tools. */
const reviewerWith = (tools = []) =>
  ({ report_page: "reviewer", "search_sources,report_page": "second-look" })[
    tools.map((tool) => tool.function.name).join()
  ];

/**
 * An OpenAI-compatible server on loopback. `script` gets each request, with `turn` (replies since the last
 * user message) and `results` (the tool results since then), and answers `{ text, calls: [[name, input]] }`
 * or `{ status }`. It may return a promise, to hold the reply back. `stream` is an async iterable of
 * text, which is sent piece by piece before the rest. A subagent's request has its name as `agent`.
 */
export async function startScriptedModel(script) {
  const requests = [];
  const listings = [];
  let callCount = 0;

  async function answer(incoming, response) {
    if (incoming.method === "GET") {
      listings.push(incoming.headers);
      const models = { data: [{ id: "reader", max_model_len: 32_768 }, { id: "skimmer" }] };
      return response.end(incoming.url === "/v1/models" ? JSON.stringify(models) : "Not a list.");
    }
    const body = await json(incoming);
    const cycle = body.messages.slice(body.messages.findLastIndex(({ role }) => role === "user"));
    const request = {
      body,
      headers: incoming.headers,
      agent:
        /You are at depth.* → ([\w-]+)\./.exec(textOf(body.messages[0]))?.[1] ?? reviewerWith(body.tools),
      message: textOf(cycle[0]),
      turn: cycle.filter(({ role }) => role === "assistant").length,
      results: cycle.filter(({ role }) => role === "tool").map(textOf),
    };
    requests.push(request);
    const {
      text,
      stream = [],
      calls = [],
      status,
      error = `Scripted ${status}`,
      reasoning,
      breaksOff,
      usage = { prompt_tokens: 100, completion_tokens: 10 },
    } = await script(request);
    if (status) return response.writeHead(status).end(JSON.stringify({ error: { message: error } }));

    const send = (chunk) => response.write(`data: ${JSON.stringify({ id: "scripted", ...chunk })}\n\n`);
    const toolCalls = calls.map(([name, input = {}], index) => ({
      index,
      id: `call_${++callCount}`,
      type: "function",
      function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
    }));
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    if (reasoning) send({ choices: [{ index: 0, delta: { reasoning_content: reasoning } }] });
    for await (const content of stream)
      send({ choices: [{ index: 0, delta: { role: "assistant", content } }] });
    send({ choices: [{ index: 0, delta: { role: "assistant", content: text, tool_calls: toolCalls } }] });
    if (breaksOff) return response.end();
    send({
      choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }],
      usage,
    });
    return response.end("data: [DONE]\n\n");
  }

  const server = createServer(
    (incoming, response) => void answer(incoming, response).catch((error) => response.destroy(error)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;

  return {
    baseUrl,
    requests,
    listings,
    /** Names this server in a data folder's `models.json`. */
    configure(dataFolder, model = {}) {
      const scripted = {
        baseUrl,
        api: "openai-completions",
        apiKey: "none",
        models: [{ id: "reader", ...model }],
      };
      mkdirSync(join(dataFolder, "pi"), { recursive: true });
      writeFileSync(join(dataFolder, "pi", "models.json"), JSON.stringify({ providers: { scripted } }));
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** A script that makes one batch of calls a turn in the first cycle, then only waits. */
export function firstCycle(...batches) {
  let cycles = 0;
  return ({ turn }) => {
    if (turn === 0) cycles++;
    const turns = cycles === 1 ? batches : [];
    return { calls: turns[turn] ?? [["wait_for_changes"]] };
  };
}
