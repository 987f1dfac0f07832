import type { Proofread } from "../../application/window/ports.ts";
import type { Slip } from "../../domain/evidence/proofreading/slip.ts";

/** The worker's side. Each request brings the port that its answer goes to. */
export function serveProofreader(proofread: Proofread): void {
  addEventListener("message", ({ data, ports: [reply] }: MessageEvent<Parameters<Proofread>>) => {
    proofread(...data).then(
      (slips) => reply?.postMessage(slips),
      (error) => {
        console.error(error);
        reply?.postMessage([]);
      },
    );
  });
}

/** The page's side. The worker, with its 16 MB of WebAssembly, is not started until there is text to check. */
export function proofreaderInWorker(startWorker: () => Worker): Proofread {
  let worker: Worker | undefined;
  return (...request) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Slip[]>) => {
        port1.close();
        resolve(data);
      };
      (worker ??= startWorker()).postMessage(request, [port2]);
    });
}
