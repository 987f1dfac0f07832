import { looksEnglish } from "../../../../domain/evidence/proofreading/slip.ts";

describe("looksEnglish", () => {
  it.each([
    ["He recieved teh leter yesterday.", true],
    ["Der Wal ist sehr groß und schwimmt in dem Meer, was er kann.", false],
    ["La baleine a nagé dans la mer.", false],
    ["白鯨は海を泳ぐ。", false],
  ])("says of %s: %s", (text, expected) => {
    expect(looksEnglish(text)).toBe(expected);
  });
});
