// The built storage process and the built app, reached over their own protocols, and ended without warning.
import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { obtainPass, redeemLink } from "../../adapters/browser/pass.ts";

const built = (name) => fileURLToPath(new URL(`../../dist/${name}.js`, import.meta.url));

export class Killed extends Error {}

/** `call` gives an operation's value. It throws `Killed` if no reply came, and an error for a refusal. */
function caller(send, ended) {
  const pending = new Map();
  let lastId = 0;
  let hasEnded = false;
  void ended.then(() => {
    hasEnded = true;
    for (const settle of pending.values()) settle(undefined);
  });
  return {
    receive: (frame) => {
      if (frame.kind !== "reply") return;
      pending.get(frame.id)(frame.result);
      pending.delete(frame.id);
    },
    call: async (name, input = null) => {
      if (hasEnded) throw new Killed();
      const result = await new Promise((settle) => {
        pending.set(++lastId, settle);
        send({ kind: "call", id: lastId, name, input });
      });
      if (!result || result.code === "unavailable") throw new Killed();
      if (!result.ok) throw new Error(`${name}: ${result.code}: ${result.message}`);
      return result.value;
    },
  };
}

export async function startStorageProcess(dataFolder) {
  const child = fork(built("storage"), { cwd: dataFolder, execArgv: [] });
  const ended = once(child, "exit");
  const { call, receive } = caller((frame) => child.send(frame, () => undefined), ended);
  const [{ notice }] = await once(child, "message");
  if (notice.type !== "child.ready") {
    child.kill("SIGKILL");
    throw new Error(notice.message);
  }
  child.on("message", receive);
  return { call, kill: () => (child.kill("SIGKILL"), ended) };
}

/** The browser shell in a process group of its own, so that one signal ends the host and both children. */
export async function startWholeApp({ home, dataFolder }) {
  const args = [built("cli"), "--browser", "--no-open", "--port", "0", "--data-dir", dataFolder];
  const app = spawn(process.execPath, args, {
    detached: true,
    env: { HOME: home },
    stdio: ["ignore", "pipe", "pipe"],
  });
  app.stderr.pipe(process.stderr, { end: false });
  // The children share the host's stderr, so it closes only when they have all gone.
  const ended = once(app, "close");
  const { value: line } = await createInterface(app.stdout)[Symbol.asyncIterator]().next();
  const url = new URL(/http:\S+/.exec(line)[0]);
  const pass = await obtainPass(url, await redeemLink(url));
  const socket = new WebSocket(`ws://${url.host}/bridge?pass=${pass}`, { origin: url.origin });
  await once(socket, "open");
  const { call, receive } = caller((frame) => socket.send(JSON.stringify(frame), () => undefined), ended);
  socket.on("error", () => undefined).on("message", (data) => receive(JSON.parse(data)));
  await call("window.claim", { takeOver: true });
  return { call, kill: () => (app.signalCode || process.kill(-Number(app.pid), "SIGKILL"), ended) };
}
