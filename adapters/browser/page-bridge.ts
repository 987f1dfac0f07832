import { bridgeOver, type DesktopBridge, type FileDialogs } from "../../application/contracts/bridge.ts";
import type { Channel } from "../../application/contracts/channel.ts";
import { done, refuse, type Result } from "../../domain/result.ts";

const RECONNECT_DELAY_MS = 1_000;

const connect = () => new WebSocket(`ws://${location.host}/bridge`);

function reloadWhenHostIsBack(): void {
  setTimeout(() => {
    const probe = connect();
    probe.addEventListener("open", () => location.reload());
    probe.addEventListener("error", reloadWhenHostIsBack);
  }, RECONNECT_DELAY_MS);
}

function socketChannel(): Channel {
  const socket = connect();
  socket.addEventListener("close", reloadWhenHostIsBack);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  return {
    send: (message) => void opened.then(() => socket.send(JSON.stringify(message))),
    onMessage: (listener) =>
      socket.addEventListener("message", ({ data }) => listener(JSON.parse(data as string))),
    onClose: (listener) => socket.addEventListener("close", listener),
  };
}

function chooseFiles(extensions: string[]): Promise<File[]> {
  const accept = extensions.map((extension) => `.${extension}`).join(",");
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, accept });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}

async function upload(file: File): Promise<Result<string>> {
  try {
    const response = await fetch(`/upload?name=${encodeURIComponent(file.name)}`, {
      method: "POST",
      body: file,
    });
    return (await response.json()) as Result<string>;
  } catch {
    return refuse(
      "unreadable",
      `${file.name} could not be read. Check that it still exists and that Scribe is running.`,
    );
  }
}

const dialogs: FileDialogs = {
  pickFiles: async (extensions) => Promise.all((await chooseFiles(extensions)).map(upload)),
  async saveFile(name, base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
    return done;
  },
};

/** The bridge as a browser tab has it. */
export const pageBridge = (): DesktopBridge => bridgeOver(socketChannel(), dialogs);
