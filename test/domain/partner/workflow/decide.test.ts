import * as fc from "fast-check";
import { parseCommand } from "../../../../domain/partner/workflow/command.ts";
import { decide } from "../../../../domain/partner/workflow/decide.ts";
import { progressOf } from "../../../../domain/partner/workflow/progress.ts";
import { IDLE, NO_PLAN, Plan } from "../../../../domain/partner/workflow/workflow.ts";
import { BRIEF, OUTLINE, section } from "../../../support/planning.ts";

const GOALS = [
  { kind: "brief", brief: BRIEF },
  { kind: "outline", outline: OUTLINE },
];
const COMMANDS = [
  ...["clarifying", "planning", "ultraplanning"].map((phase) => ({ type: "begin", phase, topic: "Whales" })),
  ...GOALS.flatMap((goal) => [
    { type: "propose", goal },
    { type: "setAside", kind: goal.kind },
    ...[true, false].map((isProposal) => ({ type: "edit", goal, isProposal })),
    ...[undefined, "planning", "ultraplanning"].map((next) => ({ type: "accept", goal, next })),
  ]),
  { type: "cancel" },
  { type: "resume" },
  { type: "reply", words: "Yes" },
  { type: "ask", asking: { question: "Why?", choices: [] } },
  { type: "noteTold", count: 1 },
  { type: "noteSynthesis", synthesis: "Fine.", maxTokens: 100 },
  { type: "noteProblem", problem: "Down." },
];

function stepsOf(commands) {
  let plan = NO_PLAN;
  return commands.flatMap((command) => {
    const [before, decided] = [plan, decide(plan, command)];
    if (!decided.ok) return [];
    plan = decided.value;
    return [{ before, command, after: plan }];
  });
}
const histories = fc.array(fc.constantFrom(...COMMANDS), { maxLength: 150, size: "max" }).map(stepsOf);
const always = (rule) => fc.assert(fc.property(histories, (steps) => steps.every(rule)));

describe("a workflow, under any commands", () => {
  it("makes these transitions and no others", async () => {
    const seen = new Set<string>();
    await always(({ before, after }) => seen.add(`${before.workflow.phase} → ${after.workflow.phase}`));
    expect([...seen].filter((each) => !/^(\w+) → \1$/.test(each)).toSorted()).toEqual([
      "clarifying → idle",
      "clarifying → planning",
      "clarifying → ultraplanning",
      "idle → clarifying",
      "idle → planning",
      "idle → ultraplanning",
      "planning → idle",
      "ultraplanning → idle",
    ]);
  });

  it("changes a goal only at the writer's word", () =>
    always(
      ({ before, command, after }) =>
        ["accept", "edit", "setAside"].includes(command.type) ||
        (before.brief === after.brief && before.outline === after.outline),
    ));

  it("never offers an ultraplan that has not been examined", () =>
    always(
      ({ after: { workflow } }) =>
        workflow.phase !== "ultraplanning" || !workflow.proposal || !!workflow.critique,
    ));

  it("leaves nothing behind when it ends, and can always be stored", () =>
    always(
      ({ after }) =>
        Plan.safeParse(after).success && (after.workflow.phase !== "idle" || after.workflow === IDLE),
    ));
});

describe("a command", () => {
  it.each([
    ["/clarify", { ok: true, value: { phase: "clarifying", topic: "" } }],
    [
      " /UltraPlan a book\nabout $& ",
      { ok: true, value: { phase: "ultraplanning", topic: "a book\nabout $&" } },
    ],
    ["/planet", expect.objectContaining({ message: expect.stringContaining("/clarify, /plan, /ultraplan") })],
    ["/usr/bin is in my draft", undefined],
    ["Should I /plan?", undefined],
  ])("is read from %j", (message, expected) => expect(parseCommand(message)).toEqual(expected));
});

describe("an outline's progress", () => {
  const heading = (text, level, words) => ({ blockId: text, text, level, words });
  const wordsIn = (titles, written) =>
    progressOf(
      titles.map((title) => section(title)),
      written,
    ).map((each) => each?.words);

  it("finds a heading despite numbering, case, punctuation and decomposed accents", () => {
    expect(wordsIn(["The café's end", "Absent"], [heading("2. THE CAFE\u0301’S END", 2, 40)])).toEqual([
      40,
      undefined,
    ]);
  });

  it("counts subsections, but never the same words twice", () => {
    const written = [
      heading("A", 1, 1),
      heading("a.1", 2, 2),
      heading("B", 2, 4),
      heading("C", 1, 8),
      heading("A", 1, 16),
    ];
    expect(wordsIn(["A", "B", "A"], written)).toEqual([3, 4, 16]);
  });
});
