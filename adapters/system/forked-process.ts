import { fork } from "node:child_process";
import type { ChildProcess, Launch, LaunchChild } from "../../application/host/ports.ts";
import type { Channel } from "../../application/rpc/channel.ts";
import { typed, type Contract, type Thread } from "../../application/rpc/contract.ts";
import type { ChildName } from "../../application/rpc/handshake.ts";
import { Peer } from "../../application/rpc/peer.ts";

/** A send to a process that has just died fails; its peer learns that from the close that follows. */
const ignoreFailure = () => undefined;

function forkScript(entry: string, { cwd, env }: Partial<Launch>): ChildProcess {
  const forked = fork(entry, {
    cwd,
    env: { ...process.env, ...env },
    execArgv: [],
    // Structured clone, as Electron's processes use. It copies a long string without scanning it.
    serialization: "advanced",
    // A child's output goes to stderr: stdout belongs to the command's result.
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const ended = new Promise((resolve) => forked.once("exit", resolve).on("error", resolve));
  return {
    kill: () => forked.kill("SIGKILL"),
    channel: {
      send: (message) => forked.send(message as object, ignoreFailure),
      onMessage: (listener) => forked.on("message", listener),
      onClose: (listener) => void ended.then(listener),
    },
  };
}

export const forkChild =
  (entryOf: (child: ChildName) => string): LaunchChild =>
  (launch) =>
    forkScript(entryOf(launch.child), launch);

/** A process that starts at the first call, and again if it has ended. Electron's binary runs it as plain Node. */
export function lazyProcess<C extends Contract>(entry: string): Thread<C> {
  let running: { kill(): void; peer: Peer; ended: Promise<void> } | undefined;

  function start() {
    const child = forkScript(entry, { env: { ELECTRON_RUN_AS_NODE: "1" } });
    const peer = new Peer(child.channel);
    const ended = new Promise<void>((resolve) => child.channel.onClose(resolve));
    child.channel.onClose(() => (running = running?.peer === peer ? undefined : running));
    return { kill: () => child.kill(), peer, ended };
  }

  return {
    call: typed<C>((name, input) => (running ??= start()).peer.call(name, input)),
    async stop() {
      const stopped = running;
      running = undefined;
      stopped?.kill();
      await stopped?.ended;
    },
  };
}

/** The forked process's own end. It ends with its host, and leaves Ctrl+C and a closed terminal for the host to handle in order. */
export function channelToForkParent(): Channel {
  for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => undefined);
  process.on("disconnect", () => process.exit());
  return {
    send: (message) => process.send?.(message, undefined, undefined, ignoreFailure),
    onMessage: (listener) => process.on("message", listener),
    onClose: (listener) => process.on("disconnect", listener),
  };
}
