import { ActivityRing } from "../../../application/host/activity-ring.ts";

function openRing() {
  const published = [];
  return {
    published,
    ring: new ActivityRing(
      () => 0,
      (notice) => published.push(notice),
    ),
  };
}

describe("ActivityRing", () => {
  it("publishes and keeps only the redacted form", () => {
    const { ring, published } = openRing();
    const detail = { request: { headers: { "x-key": "hunter2" } } };
    ring.relay({ type: "agent.activity", activity: { id: "a", summary: "Asked", detail } });
    expect(published).toEqual([{ type: "agent.activity", activity: ring.entries[0] }]);
    expect(ring.entries[0].detail).toEqual({ request: { headers: "[redacted]" } });
  });

  it("tells of each change in the loop once", () => {
    const { ring } = openRing();
    for (const state of [
      { status: "stopped" },
      { status: "working", cycles: 0 },
      { status: "working", cycles: 1 },
      { status: "error", diagnostic: "No credit." },
    ])
      ring.relay({ type: "agent.runtime", state: { model: "a/b", ...state } });
    expect(ring.entries.map(({ kind, summary }) => [kind, summary])).toEqual([
      ["lifecycle", "The partner is ready, with a/b."],
      ["loop", "The partner began to read."],
      ["error", "The partner met an error. No credit."],
    ]);
  });
});
