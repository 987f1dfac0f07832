import type { Channel } from "../../application/rpc/channel.ts";
import type { HostLink } from "../../application/rpc/host-link.ts";
import { pagePass } from "./page-key.ts";

const RECONNECT_DELAY_MS = 1_000;

const SHUT_OUT = "This link is no longer valid. Start Scribe again for a new one.";

/** Resolves once it is open. Rejects while Scribe is away, and gives nothing if this browser is not let in. */
async function openSocket(): Promise<WebSocket | undefined> {
  const pass = await pagePass();
  if (!pass) return undefined;
  const socket = new WebSocket(`ws://${location.host}/bridge?pass=${pass}`);
  return new Promise((resolve, reject) => {
    socket.addEventListener("open", () => resolve(socket));
    socket.addEventListener("close", reject);
  });
}

async function keepTrying(isFirst: boolean): Promise<WebSocket> {
  for (;;) {
    const socket = await openSocket().catch(() => null);
    if (socket) return socket;
    if (isFirst && socket === undefined) {
      document.body.replaceChildren(Object.assign(document.createElement("p"), { textContent: SHUT_OUT }));
      document.body.style.padding = "1rem 2rem";
      return new Promise(() => undefined);
    }
    await new Promise((resume) => setTimeout(resume, RECONNECT_DELAY_MS));
  }
}

const channelOver = (opened: Promise<WebSocket>): Channel => ({
  send: (message) => void opened.then((socket) => socket.send(JSON.stringify(message))),
  onMessage: (listener) =>
    void opened.then((socket) =>
      socket.addEventListener("message", ({ data }) => listener(JSON.parse(data as string))),
    ),
  onClose: (listener) => void opened.then((socket) => socket.addEventListener("close", listener)),
});

/** Opens the socket, and whenever it closes keeps trying until the host is back. */
export function dial(link: HostLink, onReturn: () => void, isFirst = true): void {
  const opened = keepTrying(isFirst);
  const channel = channelOver(opened);
  channel.onClose(() => setTimeout(() => dial(link, onReturn, false), RECONNECT_DELAY_MS));
  // The first calls wait for the socket. Later ones fail at once, so that the writer sees it.
  if (isFirst) return void link.attach(channel);
  void opened.then(() => {
    link.attach(channel);
    onReturn();
  });
}
