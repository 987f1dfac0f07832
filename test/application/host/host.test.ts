import { ChildLink } from "../../../application/host/child-link.ts";
import { Host } from "../../../application/host/host.ts";
import { handshakeOf } from "../../../application/rpc/handshake.ts";
import { Peer } from "../../../application/rpc/peer.ts";
import { done, ok } from "../../../domain/result.ts";
import { FakeClock } from "../../fakes/fake-clock.ts";
import { launchInMemory } from "../../fakes/memory-process.ts";
import { openTestStorage } from "../../support/storage.ts";

const ready = (child, differences) => ({
  type: "child.ready",
  handshake: { ...handshakeOf(child, "build"), ...differences },
});

const environments = {};

async function start(greet = (peer, child) => peer.notify(ready(child))) {
  const [log, clock, storage] = [[], new FakeClock(), openTestStorage()];
  const launch = launchInMemory((channel, { child, env }, exit) => {
    log.push(child);
    environments[child] = env;
    const answer = async (name, input) =>
      log.push(name) && (child === "storage" ? storage.call(name, input) : done);
    greet(new Peer(channel, answer), child, exit);
  });
  const link = () => new ChildLink(launch, clock, "build");
  const started = new Host(link(), link(), { root: "/data", pi: "/data/pi" }, () => ok({})).start();
  await clock.advance(60_000);
  return { result: await started, log };
}

describe("Host", () => {
  it("starts storage, opens the project, then starts the agent without loading Pi", async () => {
    expect(await start()).toEqual({
      result: done,
      log: ["storage", "project.open", "agent"],
    });
  });

  it("switches off Pi's own downloads, and keeps it out of the home folder", async () => {
    await start();
    expect(environments.agent).toEqual({ PI_OFFLINE: "1", PI_CODING_AGENT_DIR: "/data/pi" });
  });

  it.each([
    ["protocol", (peer) => peer.notify(ready("storage", { protocol: "other" }))],
    ["version", (peer) => peer.notify(ready("storage", { version: 2 }))],
    ["build", (peer) => peer.notify(ready("storage", { build: "older" }))],
    ["operations", (peer) => peer.notify(ready("storage", { operations: [] }))],
    ["disk is full", (peer) => peer.notify({ type: "child.failed", message: "The disk is full." })],
    ["ended", (_peer, _child, exit) => exit()],
    ["within a minute", () => undefined],
  ])("sends no request to a child that fails its handshake (%s)", async (reason, greet) => {
    const { result, log } = await start(greet);
    expect(result.message).toContain(reason);
    expect(log).toEqual(["storage"]);
  });

  it("holds the agent to the same handshake, and does not start without it", async () => {
    const { result, log } = await start((peer, child) =>
      peer.notify(ready(child, child === "agent" && { build: "older" })),
    );
    expect(result.message).toContain("agent process comes from another version");
    expect(log).toEqual(["storage", "project.open", "agent"]);
  });
});
