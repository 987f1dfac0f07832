import { fork, type ChildProcess } from "node:child_process";
import { EventEmitter } from "node:events";
import type * as Electron from "electron";
import { app, type Part } from "./app.ts";

class UtilityProcess extends EventEmitter implements Part<Electron.UtilityProcess, "kill" | "postMessage"> {
  readonly #child: ChildProcess;

  constructor(entry: string, { cwd, env }: Electron.ForkOptions) {
    super();
    if (Object.values(env ?? {}).includes(undefined as never)) throw new TypeError("Invalid value for env");
    const execArgv = ["--import", new URL("parent-port.ts", import.meta.url).href];
    this.#child = fork(entry, { cwd, env: env as NodeJS.ProcessEnv, execArgv, serialization: "advanced" });
    for (const name of ["spawn", "message", "exit"]) this.#child.on(name, (value) => this.emit(name, value));
  }

  kill = () => this.#child.kill();

  /** Does nothing once the process has ended. */
  postMessage(data: unknown, ports: unknown[] = []) {
    this.#child.send({ data, portCount: ports.length }, () => undefined);
  }
}

export const utilityProcess = {
  fork(entry: string, _args?: string[], options: Electron.ForkOptions = {}) {
    app.requireReady("utilityProcess");
    return new UtilityProcess(entry, options);
  },
};

/** Its ports carry nothing. The far end only learns that main has ended. */
export class MessageChannelMain {
  readonly port1 = { close() {} } satisfies Partial<Electron.MessagePortMain>;
  readonly port2 = {};
}
