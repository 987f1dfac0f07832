import { MAX_BYTES_AT_ONCE } from "../../../../application/contracts/reader.ts";
import { Original } from "../../../../application/window/library/reader/original.ts";
import { ok } from "../../../../domain/result.ts";

const FILE = Buffer.alloc(2.5 * MAX_BYTES_AT_ONCE, "The ferry sails at noon.");

function setUp() {
  const requests = [];
  async function attempt(_name, { ranges }) {
    requests.push(ranges.reduce((total, { length }) => total + length, 0));
    const pieces = ranges.map(({ from, length }) => FILE.subarray(from, from + length).toString("base64"));
    return ok({ pieces, size: FILE.length });
  }
  const original = new Original({ attempt }, "source");
  const isRight = async (from, to) => FILE.subarray(from, to).equals(await original.read(from, to));
  return { requests, isRight };
}

describe("a source's original", () => {
  it("comes in pieces that are never too large", async () => {
    const { requests, isRight } = setUp();
    expect(await isRight(7, FILE.length)).toBe(true);
    expect(Math.max(...requests)).toBe(MAX_BYTES_AT_ONCE);
  });

  it("gives scattered ranges in few requests, without what lies between", async () => {
    const { requests, isRight } = setUp();
    const read = await Promise.all(
      Array.from({ length: 200 }, (_, at) => isRight(at * 10_001, at * 10_001 + 50)),
    );
    expect([read.every(Boolean), requests.slice(1)]).toEqual([true, [199 * 50]]);
  });

  it("reads ahead of a parser that asks for a little at a time", async () => {
    const { requests, isRight } = setUp();
    for (let from = 0; from < 20_000; from += 2_000) expect(await isRight(from, from + 2_000)).toBe(true);
    expect(requests).toHaveLength(1);
  });
});
