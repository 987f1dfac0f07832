import { Alerts } from "../../../application/window/alerts.ts";

describe("An offer", () => {
  const undo = (message, run = () => 0) => ({ message, label: "Undo", run });

  it("is taken only once", () => {
    const alerts = new Alerts();
    let runs = 0;
    alerts.offer(undo("Dismissed.", () => runs++));

    alerts.takeOffer();
    alerts.takeOffer();

    expect([runs, alerts.offered.get()]).toEqual([1, undefined]);
  });

  it("is not withdrawn by whoever made the one before it", () => {
    const alerts = new Alerts();
    const withdrawFirst = alerts.offer(undo("First."));
    const withdrawSecond = alerts.offer(undo("Second."));

    withdrawFirst();
    expect(alerts.offered.get()?.message).toBe("Second.");
    withdrawSecond();
    expect(alerts.offered.get()).toBeUndefined();
  });
});
