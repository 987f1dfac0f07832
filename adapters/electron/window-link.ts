import type { WebContents } from "electron";
import { Signal } from "../../application/async/signal.ts";
import type { Windows } from "../../application/host/windows.ts";
import type { Channel } from "../../application/rpc/channel.ts";
import { IPC } from "./ipc-names.ts";

/** Gives each page load a channel of its own, and closes it when the next load or the end comes. */
export function linkPages(contents: WebContents, windows: Windows): void {
  let page: { frames: Signal<unknown>; closed: Signal<void> } | undefined;
  const closePage = () => {
    page?.closed.emit();
    page = undefined;
  };
  contents.on("destroyed", closePage).on("render-process-gone", closePage);
  contents.ipc.on(IPC.frame, (_event, frame) => page?.frames.emit(frame));
  contents.ipc.on(IPC.connect, () => {
    closePage();
    page = { frames: new Signal(), closed: new Signal() };
    const channel: Channel = {
      send: (frame) => contents.isDestroyed() || contents.send(IPC.frame, frame),
      onMessage: page.frames.subscribe,
      onClose: page.closed.subscribe,
    };
    windows.connect(channel);
  });
}
