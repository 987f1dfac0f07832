import { Consumer } from "../../../application/host/consumer.ts";
import { MAX_BEHIND } from "../../../domain/data/delivery/outbox.ts";
import { ok } from "../../../domain/result.ts";

/** What is handed over when these are committed while a snapshot that covers 2 is being read. */
async function handedOver(sequences) {
  const notices = [];
  const consumer = new Consumer("c", (notice) => notices.push(notice));
  await consumer.hydrate(async () => {
    for (const sequence of sequences) consumer.hear({ type: "project.committed", delivery: { sequence } });
    expect(notices.filter(({ delivery }) => delivery)).toEqual([]);
    return ok({ sequence: 2 });
  });
  return notices.map(({ type, delivery }) => delivery?.sequence ?? type);
}

describe("a consumer", () => {
  it("gets what was committed during its snapshot afterwards, and only what lies above it", async () => {
    expect(await handedOver([1, 2, 3, 4])).toEqual([3, 4]);
  });

  it("is told to take another snapshot when too much was committed during this one", async () => {
    const sequences = Array.from({ length: MAX_BEHIND + 1 }, (_, index) => index + 1);
    expect(await handedOver(sequences)).toEqual(["project.invalidated"]);
  });

  it("takes no acknowledgement from an earlier page load", () => {
    expect(new Consumer("new", () => undefined).acknowledge("old", 1).code).toBe("unknown-consumer");
  });
});
