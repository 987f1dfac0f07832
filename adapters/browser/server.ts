import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { WebSocketServer, type WebSocket } from "ws";
import type { Channel } from "../../application/contracts/channel.ts";
import type { Windows } from "../../application/host/windows.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";
import { Gate, loadSessionToken } from "./gate.ts";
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
  const gate = new Gate(
    (server.address() as AddressInfo).port,
    loadSessionToken(join(dataFolder, "browser-token")),
  );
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

    if (request.method !== "GET") {
      if (url.pathname !== "/upload" || !gate.mayChange(request))
        return deny("Only Scribe's own page may do that.");
      const ticket = await uploads.receive(request, url.searchParams.get("name") ?? "");
      return response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(ticket));
    }
    const launchToken = url.searchParams.get("token");
    const cookie = launchToken && gate.exchange(launchToken);
    if (cookie) {
      response.setHeader("Set-Cookie", cookie);
      leaveLink(gate.launchUrl());
    } else if (!gate.mayRead(request))
      return deny("This link is no longer valid. Start Scribe again for a new one.");
    return launchToken ? response.writeHead(303, { Location: "/" }).end() : servePage(request, response);
  }

  server.on("request", (request, response) => void respond(request, response));
  server.on("upgrade", (request, socket, head) => {
    if (gate.mayChange(request))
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
