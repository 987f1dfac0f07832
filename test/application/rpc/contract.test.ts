import { z } from "zod";
import { dispatcher } from "../../../application/rpc/contract.ts";
import { Peer } from "../../../application/rpc/peer.ts";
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

describe("a refused input", () => {
  const input = z.strictObject({
    keyPoints: z.array(z.string().max(2_000)).max(40).optional(),
    words: z.int().max(1_000).optional(),
    text: z.string().min(1).optional(),
    key: z.string().max(1, "That is too long to be a key.").optional(),
  });
  const call = dispatcher({ put: { input, output: z.int() } }, { put: () => ok("no number") }, "host");

  it.each([
    [{ keyPoints: Array(41).fill("A point") }, "Key points can have at most 40 items."],
    [{ keyPoints: ["a".repeat(2_001)] }, "Each item of key points can have at most 2,000 characters."],
    [{ words: 1_001 }, "Words can be at most 1,000."],
    [{ words: 0.5 }, "Words must be a whole number."],
    [{ text: "" }, "Text cannot be empty."],
    [{ key: "ab" }, "That is too long to be a key."],
    [{}, expect.stringMatching(/^Scribe met data that it cannot read/)],
  ])("is explained in plain words (%#)", async (given, message) => {
    expect((await call("put", given)).message).toEqual(message);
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
