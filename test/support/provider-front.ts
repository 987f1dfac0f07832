import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * A server on loopback that gives the scripted model a real provider's manners. `handle` gets `{ url, body }` and
 * answers `{ status, headers, json }` or `{ events }`, or lets the request through, with `rewrite` for the streamed reply.
 */
export async function startFront(model, handle) {
  const seen = [];
  async function answer(incoming, response) {
    const sent = await text(incoming);
    const request = { url: incoming.url, body: sent ? JSON.parse(sent) : undefined };
    seen.push(request);
    const { status = 200, headers, json, events, rewrite = (reply) => reply } = (await handle(request)) ?? {};
    if (json)
      return response
        .writeHead(status, { "Content-Type": "application/json", ...headers })
        .end(JSON.stringify(json));
    if (events) return response.writeHead(status, { "Content-Type": "text/event-stream" }).end(events);
    const { pathname } = new URL(incoming.url, model.baseUrl);
    const reply = await fetch(new URL(pathname, model.baseUrl), {
      method: incoming.method,
      body: sent || undefined,
    });
    return response
      .writeHead(reply.status, { "Content-Type": "text/event-stream" })
      .end(rewrite(await reply.text()));
  }
  const server = createServer(
    (incoming, response) => void answer(incoming, response).catch((error) => response.destroy(error)),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { server, origin, baseUrl: `${origin}/v1`, seen, close: () => server.close().closeAllConnections() };
}

/** Ollama takes what fits of a request, says nothing of the rest, and tells its window only at `/api/ps`. */
export const asOllama = (windowTokens) => (request) => {
  if (request.url === "/api/ps")
    return { json: { models: [{ name: "reader:latest", context_length: windowTokens() }] } };
  return { rewrite: (reply) => reply.replaceAll('"id":"scripted"', '$&,"system_fingerprint":"fp_ollama"') };
};

/** The two checks of Mistral's chat templates. */
export function asMistral({ body }) {
  const roles = body.messages.filter(
    ({ role, tool_calls }) => role === "user" || (role === "assistant" && !tool_calls?.length),
  );
  const isInTurn = roles.every(({ role }, index) => (role === "user") === (index % 2 === 0));
  if (!isInTurn) return { status: 400, json: { error: { message: "Conversation roles must alternate" } } };
  return /tool,user/.test(body.messages.map(({ role }) => role).join())
    ? { status: 400, json: { error: { message: "Unexpected role 'user' after role 'tool'" } } }
    : undefined;
}
