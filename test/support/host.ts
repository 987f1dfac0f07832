import { ChildLink } from "../../application/host/child-link.ts";
import { Host } from "../../application/host/host.ts";
import { PickedFiles } from "../../application/host/picked-files.ts";
import { Windows } from "../../application/host/windows.ts";
import { handshakeOf } from "../../application/rpc/handshake.ts";
import { HostLink } from "../../application/rpc/host-link.ts";
import { Peer } from "../../application/rpc/peer.ts";
import { windowFeatures } from "../../application/window/features.ts";
import { Journal } from "../../application/window/manuscript/journal.ts";
import { textOf } from "../../domain/manuscript/document/passage.ts";
import { done, ok } from "../../domain/result.ts";
import { settle } from "../fakes/fake-clock.ts";
import { memoryJournalStore } from "../fakes/memory-journal-store.ts";
import { channelPair, launchInMemory } from "../fakes/memory-process.ts";
import { counter, paragraph, valueOf } from "./blocks.ts";
import { openTestStorage } from "./storage.ts";

/** The real host over test storage and an agent that agrees to everything. Windows can be opened on it. */
export async function openTestHost(
  storage = openTestStorage(),
  { answerAsAgent = () => done, loadPrompts = () => ok({}) } = {},
) {
  const { clock } = storage;
  const [newId, journalStore, formStore] = [counter("window"), memoryJournalStore(), memoryJournalStore()];
  /** Every launch, each with its `peer`, the `calls` it got and an `exit` that kills it. */
  const children = [];
  const launch = launchInMemory((channel, { child, cwd }, exit) => {
    const calls = [];
    const peer = new Peer(channel, async (name, input) => {
      calls.push([name, input]);
      return child === "storage" ? storage.call(name, input) : answerAsAgent(name, input);
    });
    children.push({ child, cwd, peer, calls, exit, at: clock.now() });
    peer.notify({ type: "child.ready", handshake: handshakeOf(child, "build") });
    if (child === "storage")
      storage.committer.committed.subscribe((delivery) =>
        peer.notify({ type: "project.committed", delivery }),
      );
  });
  const link = () => new ChildLink(launch, clock, "build");
  const host = new Host(link(), link(), { root: "/data", pi: "/data/pi" }, loadPrompts);
  const windows = new Windows(host, new PickedFiles(newId), clock, newId);
  valueOf(await host.start());

  /** `carry(frame, deliver)` stands between the host and the window, and may drop, delay or repeat. */
  async function openWindow(carry = (frame, deliver) => deliver(frame)) {
    const hostLink = new HostLink();
    const bridge = hostLink.bridge({});
    const journal = new Journal(journalStore, bridge);
    const features = windowFeatures({ bridge, journal, formStore, clock, newId });
    const open = () => features.activeDocument.current.get();
    const window = {
      features,
      bridge,
      open,
      connect() {
        const { near, far, close } = channelPair();
        windows.connect({ ...far, send: (frame) => window.carry(frame, (carried) => far.send(carried)) });
        hostLink.attach(near);
        window.disconnect = close;
      },
      carry,
      /** Rewords a paragraph, as the editor would report it. */
      type(index, text) {
        const { position, block } = open().initialBlocks[index];
        const put = [{ position, block: paragraph(block.id, text) }];
        open().autosave.record();
        open().draft = {
          takeChanges: () => ({ put: put.splice(0), remove: [] }),
          caretBlockId: () => block.id,
        };
        open().autosave.noteChange();
      },
      text: () => open().blocksOnPage().map(textOf),
      status: () => open().autosave.state.get().status,
    };
    window.connect();
    void features.data.start();
    await settle();
    return window;
  }

  const latest = (name) => children.findLast(({ child }) => child === name);
  return { host, windows, storage, clock, children, latest, journalStore, openWindow };
}
