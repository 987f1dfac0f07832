import { decide } from "../../../../domain/partner/workflow/decide.ts";
import { limitPassed, targetOf } from "../../../../domain/partner/workflow/goal-edit.ts";
import { NO_PLAN } from "../../../../domain/partner/workflow/workflow.ts";
import { ok } from "../../../../domain/result.ts";
import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { BRIEF } from "../../../support/planning.ts";
import { projectId } from "../../../support/storage.ts";

const briefWith = (thesis) => ({ kind: "brief", brief: { ...BRIEF, thesis } });

/** A window with "Mine" typed into the brief. Every project starts with the same one. */
async function editing() {
  const plans = new Map();
  const planOf = (id) => plans.get(id) ?? { ...NO_PLAN, brief: BRIEF };
  function apply(id, command) {
    const decided = decide(planOf(id), command);
    if (!decided.ok) return decided;
    plans.set(id, decided.value);
    const state = { plan: decided.value, isWorking: false };
    latest("agent").peer.notify({ type: "agent.plan", projectId: id, state });
    return ok(null);
  }
  function answerAsAgent(name, input) {
    if (name === "plan.state") return ok({ plan: planOf(host.project.projectId), isWorking: false });
    return name === "goal.edit" ? apply(input.projectId, { type: "edit", ...input }) : ok(null);
  }
  const { host, latest, openWindow } = await openTestHost(undefined, { answerAsAgent });
  const { features } = await openWindow();
  const { edits } = features.partner.planning;
  edits.begin(briefWith(BRIEF.thesis), false);
  edits.update({ ...edits.open.get()[0], goal: briefWith("Mine") });
  const stored = (id = projectId) => planOf(id).brief?.thesis;
  const { planning, chat, feed, alerts } = features.partner;
  const { projects } = features.library;
  return {
    planning,
    chat,
    projects,
    feed,
    alerts,
    edits,
    edit: edits.open.get()[0],
    apply,
    stored,
    openWindow,
  };
}

describe("an edit of a brief", () => {
  it("waits in its own project, as does a half-typed message", async () => {
    const { edits, edit, chat, projects, feed, stored } = await editing();
    chat.text.set("Half a thought");
    await projects.create("Other");
    await settle();
    await edits.finish(edit);
    expect([edits.open.get(), chat.text.get(), stored(feed.projectId.get())]).toEqual([[], "", BRIEF.thesis]);

    await projects.open(projectId);
    await settle();
    await edits.finish(edits.open.get()[0]);
    expect([edits.open.get(), chat.text.get(), stored()]).toEqual([[], "Half a thought", "Mine"]);
  });

  it("is there after a reload, also while it is over a limit", async () => {
    const { edits, edit, openWindow } = await editing();
    edits.update({ ...edit, goal: briefWith("a".repeat(2_001)) });
    expect((await openWindow()).features.partner.planning.edits.open.get()).toEqual(edits.open.get());
  });

  it.each([
    ["replaced", { type: "edit", goal: briefWith("Newer"), isProposal: false }, "Newer"],
    ["removed", { type: "setAside", kind: "brief" }, undefined],
  ])("is kept when the brief is %s, and overwrites only when told to", async (_name, command, thesis) => {
    const { edits, edit, planning, apply, stored } = await editing();
    apply(projectId, command);
    // The first before the window has heard of it.
    await edits.finish(edit);
    await edits.finish(edit);
    expect([stored(), edits.open.get()]).toEqual([thesis, [edit]]);
    expect(targetOf(edit, planning.state.get().plan).isStale).toBe(true);
    await edits.overwrite(edit);
    expect([stored(), edits.open.get()]).toEqual(["Mine", []]);
  });

  it("can be cancelled, and that undone", async () => {
    const { edits, edit, alerts, stored } = await editing();
    edits.cancel(edit);
    expect([stored(), edits.open.get()]).toEqual([BRIEF.thesis, []]);
    alerts.takeOffer();
    expect(edits.open.get()).toEqual([edit]);
  });

  it.each([
    [[...Array(40).fill("A point"), "", " "], undefined],
    [Array(41).fill("A point"), "At most 40 lines fit here. This has 41."],
    ["a".repeat(2_001), "At most 2,000 characters fit here. This has 2,001."],
  ])("names the limit that a field is over (%#)", (value, message) => {
    expect(limitPassed(value)).toBe(message);
  });
});
