import { once } from "node:events";
import { Worker, type MessagePort } from "node:worker_threads";
import type { Notice } from "../../application/contracts/notice.ts";
import type { Channel } from "../../application/rpc/channel.ts";
import { typed, type Contract, type Thread } from "../../application/rpc/contract.ts";
import { Peer } from "../../application/rpc/peer.ts";
import { messageOf } from "../../domain/result.ts";

const channelOver = (port: Worker | MessagePort, closing: "exit" | "close"): Channel => ({
  send: (message) => port.postMessage(message),
  onMessage: (listener) => port.on("message", listener),
  onClose: (listener) => port.on(closing, listener),
});

export const channelToThreadParent = (port: MessagePort): Channel => channelOver(port, "close");

/** A thread that starts at the first call, so that launch does not pay for it, and again if it has died. */
export function lazyThread<C extends Contract>(
  entry: string,
  onNotice?: (notice: Notice) => void,
): Thread<C> {
  let running: { worker: Worker; peer: Peer } | undefined;

  function start() {
    const worker = new Worker(entry)
      .on("error", (error) => console.error(messageOf(error)))
      .on("exit", () => (running = undefined));
    const peer = new Peer(channelOver(worker, "exit"));
    if (onNotice) peer.notices.subscribe(onNotice);
    return { worker, peer };
  }

  return {
    call: typed<C>((name, input) => (running ??= start()).peer.call(name, input)),
    async stop() {
      await running?.worker.terminate();
    },
  };
}

/** Runs a script to its end on a thread of its own, with `job` as its `workerData`. Rejects if it throws. */
export async function runInThread(script: string, job: unknown): Promise<void> {
  await once(new Worker(script, { workerData: job }), "exit");
}
