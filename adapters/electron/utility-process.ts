import type * as Electron from "electron";
import type { LaunchChild } from "../../application/host/ports.ts";
import type { Channel } from "../../application/rpc/channel.ts";
import type { ChildName } from "../../application/rpc/handshake.ts";

export const forkUtility =
  (
    { utilityProcess, MessageChannelMain }: Pick<typeof Electron, "utilityProcess" | "MessageChannelMain">,
    entryOf: (child: ChildName) => string,
  ): LaunchChild =>
  ({ child, cwd, env }) => {
    // Here `env` replaces the environment, and an undefined value is an error.
    const inherited = Object.entries(process.env).filter(([, value]) => value !== undefined);
    const utility = utilityProcess.fork(entryOf(child), [], {
      cwd,
      env: { ...Object.fromEntries(inherited), ...env },
      serviceName: `Scribe ${child}`,
    });
    const ended = new Promise((resolve) => utility.once("exit", resolve));
    // A port that carries nothing. It closes when main ends, however that happens, and the child hears it.
    const lifeline = new MessageChannelMain();
    utility.postMessage(null, [lifeline.port2]);
    void ended.then(() => lifeline.port1.close());
    return {
      // Until it has spawned there is no process to kill.
      kill: () => utility.kill() || utility.once("spawn", () => utility.kill()),
      channel: {
        send: (message) => utility.postMessage(message),
        onMessage: (listener) => utility.on("message", listener),
        onClose: (listener) => void ended.then(listener),
      },
    };
  };

/** The utility process's own end. The process ends with its host, so the channel never closes. */
export function channelToUtilityParent(port: Electron.ParentPort): Channel {
  // Electron only warns of these; a process in an unknown state should end, as it does under Node.
  process.on("unhandledRejection", (reason) => {
    console.error(reason);
    process.exit(1);
  });
  // Ctrl+C and a closed terminal reach every process there, and are for main to handle in order.
  for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => undefined);
  // Held here, because a port that is collected closes.
  const lifelines: Electron.MessagePortMain[] = [];
  port.on("message", ({ ports }) => {
    lifelines.push(...ports);
    for (const lifeline of ports) lifeline.on("close", () => process.exit()).start();
  });
  return {
    send: (message) => port.postMessage(message),
    onMessage: (listener) => port.on("message", ({ data }) => listener(data)),
    onClose: () => undefined,
  };
}
