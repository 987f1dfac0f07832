import { fork } from "node:child_process";
import type { LaunchChild } from "../../application/host/ports.ts";
import type { Channel } from "../../application/rpc/channel.ts";
import type { ChildName } from "../../application/rpc/handshake.ts";

/** A send to a process that has just died fails; its peer learns that from the close that follows. */
const ignoreFailure = () => undefined;

export const forkChild =
  (entryOf: (child: ChildName) => string): LaunchChild =>
  ({ child, cwd, env }) => {
    const forked = fork(entryOf(child), {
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
  };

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
