import { DeliveryStream } from "../../../../application/window/data/delivery-stream.ts";
import { done, ok } from "../../../../domain/result.ts";
import { settle } from "../../../fakes/fake-clock.ts";

/** A stream whose snapshot covers 1, on a host that still keeps 1 to 4. Gives all that it did, in order. */
async function stepsAfter(arrivals) {
  const steps = [];
  const kept = [1, 2, 3, 4].map((sequence) => ({ sequence }));
  let hear;
  const answers = {
    "window.hydrate"() {
      for (const sequence of arrivals) hear({ type: "project.committed", delivery: { sequence } });
      return ok({ consumerId: "c", sequence: 1 });
    },
    "delivery.replay": ({ after }) => ok(kept.slice(after)),
    "window.acknowledge": ({ consumerId, sequence }) => (steps.push(`${consumerId} has ${sequence}`), done),
  };
  const stream = new DeliveryStream({
    subscribe: (listener) => (hear = listener),
    call: async (name, input) => answers[name](input),
  });
  stream.snapshots.subscribe(() => steps.push("snapshot"));
  stream.deliveries.subscribe(({ sequence }) => steps.push(sequence));
  await stream.hydrate();
  await settle();
  return steps;
}

describe("DeliveryStream", () => {
  it("applies what arrives before its snapshot afterwards, once, and only then acknowledges it", async () => {
    expect(await stepsAfter([1, 2, 2, 3])).toEqual(["snapshot", 2, "c has 2", 3, "c has 3"]);
  });

  it("applies a gap in order, and ignores its events when they come late", async () => {
    expect(await stepsAfter([4, 3, 2])).toEqual(["snapshot", 2, 3, 4, "c has 4"]);
  });
});
