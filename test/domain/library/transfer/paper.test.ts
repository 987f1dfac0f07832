import { paperFor } from "../../../../domain/library/transfer/paper.ts";

describe("the paper of an export", () => {
  it.each([
    ["en-US", 612],
    ["fr-CA", 612],
    ["es-MX", 612],
    ["en-GB", 595.3],
    ["es", 595.3],
  ])("in %s is %d points wide", (locale, width) => {
    expect(paperFor(locale).width).toBe(width);
  });
});
