import { Signal } from "../../application/async/signal.ts";

/** Two ends of a channel that, like a real one, copies each message and delivers it later. */
export function channelPair() {
  const closed = new Signal();
  let isOpen = true;
  const inboxes = [new Signal(), new Signal()];
  const end = (own, other) => ({
    send(message) {
      const copy = JSON.stringify(message);
      queueMicrotask(() => isOpen && other.emit(JSON.parse(copy)));
    },
    onMessage: own.subscribe,
    onClose: closed.subscribe,
  });
  function close() {
    if (!isOpen) return;
    isOpen = false;
    closed.emit();
  }
  return { near: end(inboxes[0], inboxes[1]), far: end(inboxes[1], inboxes[0]), close };
}

/** Launches `main(channel, launch, exit)` in place of a process. */
export const launchInMemory = (main) => (launch) => {
  const { near, far, close } = channelPair();
  queueMicrotask(() => main(far, launch, close));
  return { channel: near, kill: () => queueMicrotask(close) };
};
