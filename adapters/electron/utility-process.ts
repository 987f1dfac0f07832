import type * as Electron from "electron";
import type { Channel } from "../../application/contracts/channel.ts";
import type { ChildName } from "../../application/contracts/handshake.ts";
import type { LaunchChild } from "../../application/host/ports.ts";

export const forkUtility =
  (utilityProcess: typeof Electron.utilityProcess, entryOf: (child: ChildName) => string): LaunchChild =>
  ({ child, cwd, env }) => {
    // Here `env` replaces the environment, and an undefined value is an error.
    const inherited = Object.entries(process.env).filter(([, value]) => value !== undefined);
    const utility = utilityProcess.fork(entryOf(child), [], {
      cwd,
      env: { ...Object.fromEntries(inherited), ...env },
      serviceName: `Scribe ${child}`,
    });
    const ended = new Promise((resolve) => utility.once("exit", resolve));
    return {
      kill: () => utility.kill(),
      channel: {
        send: (message) => utility.postMessage(message),
        onMessage: (listener) => utility.on("message", listener),
        onClose: (listener) => void ended.then(listener),
      },
    };
  };

/** The utility process's own end. Electron ends the process with the app, so the channel never closes. */
export function channelToUtilityParent(port: Electron.ParentPort): Channel {
  // Electron only warns of these; a process in an unknown state should end, as it does under Node.
  process.on("unhandledRejection", (reason) => {
    console.error(reason);
    process.exit(1);
  });
  return {
    send: (message) => port.postMessage(message),
    onMessage: (listener) => port.on("message", ({ data }) => listener(data)),
    onClose: () => undefined,
  };
}
