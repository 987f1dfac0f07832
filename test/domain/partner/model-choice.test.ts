import { apiAddress, isThisComputer, ModelChoice } from "../../../domain/partner/model-choice.ts";

describe("apiAddress", () => {
  it.each([
    [" study.example:1234 ", "http://study.example:1234/v1"],
    ["https://study.example/api/v1/", "https://study.example/api/v1"],
    ["http://study.example/v1/chat/completions", "http://study.example/v1"],
    ["", undefined],
    ["file:///models", undefined],
    ["http://ann:secret@study.example", undefined],
    ["http://study.example/v1?key=secret", undefined],
  ])("reads %j as %s", (typed, address) => expect(apiAddress(typed)).toBe(address));
});

it("knows this computer by the addresses that servers print, and by no others", () => {
  const own = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"];
  expect([...own, "localhost.example", "10.0.0.0"].filter(isThisComputer)).toEqual(own);
});

describe("a pasted key", () => {
  const parse = (key) => ModelChoice.safeParse({ type: "provider", provider: "a", model: "b", key });

  it("loses the space that was copied with it", () => expect(parse(" abc\r\n").data.key).toBe("abc"));

  it("cannot carry a second header", () => expect(parse("abc\r\nHost: other").success).toBe(false));
});
