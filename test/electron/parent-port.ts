// Makes a forked process look like a utility process. It is loaded before the child's bundle.
import { EventEmitter } from "node:events";
import { isMainThread } from "node:worker_threads";
import type * as Electron from "electron";

class ParentPort extends EventEmitter implements Pick<Electron.ParentPort, "postMessage"> {
  postMessage = (message: unknown) => void process.send?.(message, undefined, undefined, () => undefined);
}

function portToMain() {
  const port = Object.assign(new EventEmitter(), { start() {} });
  process.on("disconnect", () => port.emit("close"));
  return port;
}

// Libraries look at these to decide whether they are in Node.
Object.assign(process, { type: "utility" });
Object.assign(process.versions, { electron: "45.0.0" });

if (isMainThread) {
  const parentPort = new ParentPort();
  const listening = new Promise((resolve) => parentPort.once("newListener", resolve));
  // Messages queue until the child listens, and arrive wrapped in an event.
  process.on("message", ({ data, portCount }: { data: unknown; portCount: number }) => {
    const ports = Array.from({ length: portCount }, portToMain);
    void listening.then(() => parentPort.emit("message", { data, ports }));
  });
  // Nothing else ends it for a minute, so that a test can see whether Scribe does.
  process.on("disconnect", () => setTimeout(() => process.exit(), 60_000));
  Object.assign(process, { parentPort });
}
