import { cacheLevel, contextLevel } from "../../../../domain/partner/reading/gauges.ts";

describe("the gauges", () => {
  it("call the context filling from 60% and full from 85%", () => {
    expect([0.59, 0.6, 0.84, 0.85].map(contextLevel)).toEqual(["roomy", "filling", "filling", "full"]);
  });

  it("call the cache cool from 20% and warm from 50%", () => {
    expect([0.19, 0.2, 0.49, 0.5].map(cacheLevel)).toEqual(["cold", "cool", "cool", "warm"]);
  });
});
