import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { WebSocketServer, type WebSocket } from "ws";
import type { Windows } from "../../application/host/windows.ts";
import type { Channel } from "../../application/rpc/channel.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";
import { Gate, keepKey } from "./gate.ts";
import { Uploads } from "./uploads.ts";

const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

const HEADERS = new Map([
  ["Content-Security-Policy", "frame-ancestors 'none'"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Referrer-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

export interface BrowserShellOptions {
  port: number;
  pageFolder: string;
  dataFolder: string;
  windows: Windows;
  /** Is always given an unspent launch link, for a second launch to find. */
  leaveLink: (url: string) => void;
}

export interface BrowserShell {
  launchUrl(): string;
  /** Waits for the open tabs to save. */
  close(): Promise<void>;
}

/** Serves the window to the writer's own browser, on loopback only. */
export async function serveBrowserShell(options: BrowserShellOptions): Promise<Result<BrowserShell>> {
  const { port, pageFolder, dataFolder, windows, leaveLink } = options;
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    return refuse(
      "port-unavailable",
      `Port ${port} cannot be used (${messageOf(error)}). Choose another with --port.`,
    );
  }
  const keyPath = join(dataFolder, "browser-key");
  const key = keepKey(keyPath);
  const gate = new Gate((server.address() as AddressInfo).port, key);
  leaveLink(gate.launchUrl());
  const uploads = new Uploads(join(dataFolder, "uploads"), windows.pickedFiles);
  const servePage = sirv(pageFolder, { dev: true, etag: true });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const deny = (reason: string) =>
      response.writeHead(403, { "Content-Type": "text/plain; charset=utf-8" }).end(reason);
    response.setHeaders(HEADERS);
    const url = URL.parse(request.url ?? "", "http://127.0.0.1");
    if (!gate.isLocalHost(request) || !url) return deny("Scribe answers only on 127.0.0.1.");

    // The page is the same for everyone, and holds nothing of the writer's.
    if (request.method === "GET")
      return servePage(request, response.setHeader("Set-Cookie", gate.cookiesToClear(request)));

    if (!gate.isOwnPage(request)) return deny("Only Scribe's own page may do that.");
    const parameter = (name: string) => url.searchParams.get(name) ?? "";
    const reply = (value: unknown) =>
      response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(value));
    if (url.pathname === "/challenge") return reply(gate.challenge(parameter("nonce")));
    if (url.pathname === "/upload" && gate.admits(request))
      return reply(await uploads.receive(request, parameter("name")));
    const given = url.pathname === "/key" && gate.exchange(parameter("token"));
    if (!given) return deny("This link is no longer valid. Start Scribe again for a new one.");
    leaveLink(gate.launchUrl());
    return response.end(given);
  }

  server.on("request", (request, response) => void respond(request, response));
  server.on("upgrade", (request, socket, head) => {
    if (gate.admits(request))
      sockets.handleUpgrade(request, socket, head, (opened) => windows.connect(channelOver(opened)));
    else socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  return ok({
    launchUrl: () => gate.launchUrl(),
    async close() {
      const flushed = await windows.flush();
      if (!flushed.ok)
        console.error(
          `A tab could not save its latest text. ${flushed.message} Leave it open and start Scribe again.`,
        );
      // The data folder may have been replaced meanwhile.
      keepKey(keyPath, key);
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  });
}

function channelOver(socket: WebSocket): Channel {
  socket.on("error", () => socket.terminate());
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    onClose: (listener) => socket.on("close", listener),
    onMessage: (listener) =>
      socket.on("message", (data: Buffer) => {
        try {
          listener(JSON.parse(data.toString()));
        } catch {
          socket.terminate();
        }
      }),
  };
}
