import { z } from "zod";
import { dispatcher } from "../../../application/contracts/contract.ts";
import { Peer } from "../../../application/contracts/peer.ts";
import { ok } from "../../../domain/result.ts";
import { channelPair } from "../../fakes/memory-process.ts";

const contract = { halve: { callers: ["agent"], input: z.int(), output: z.int() } };
const halve = (number) => ok(number / 2);

describe("dispatcher", () => {
  it.each([
    ["agent", "halve", 4, { ok: true, value: 2 }],
    ["renderer", "halve", 4, { code: "unknown-operation" }],
    ["host", "constructor", 4, { code: "unknown-operation" }],
    ["agent", "halve", "4", { code: "invalid-input" }],
    ["agent", "halve", 3, { code: "fault" }],
  ])("answers the %s calling %s(%j) with %j", async (caller, name, input, expected) => {
    expect(await dispatcher(contract, { halve }, caller)(name, input)).toMatchObject(expected);
  });
});

describe("Peer", () => {
  it("fails pending and later calls when its channel closes", async () => {
    const { near, close } = channelPair();
    const peer = new Peer(near);
    const pending = peer.call("halve", 4);
    close();
    expect([(await pending).code, (await peer.call("halve", 4)).code]).toEqual([
      "unavailable",
      "unavailable",
    ]);
  });
});
