import { valueOf } from "../../../support/blocks.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { bookOf, quietReader, READ, WAIT } from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const isQuestion = ({ message }) => message.includes("The writer says");
const NOTE = { calls: [["create_suggestion", { kind: "note", title: "Which whale?", quote: "whale" }]] };

const answered = async (agent) => {
  await agent.until(() => {
    const { message, isStreaming } = agent.latest("agent.message");
    return message.author === "partner" && !isStreaming;
  });
  return agent.storage.must("conversation.list", { projectId });
};
const put = async (agent, text, subject) =>
  agent.call("conversation.ask", { text, documentId: agent.draft.documentId, subject });
async function ask(agent, text, subject) {
  valueOf(await put(agent, text, subject));
  return answered(agent);
}

describe("a question", () => {
  it("is answered while the partner is stopped, which it stays, with nothing counted as reviewed", async () => {
    const agent = await runAgent(
      "A whale.",
      ({ turn }) => [READ][turn] ?? { text: "<think>hm</think>It is short." },
    );
    expect(await ask(agent, "How is it?")).toMatchObject([
      { author: "writer", text: "How is it?" },
      { author: "partner", text: "It is short." },
    ]);
    expect(agent.requests[1].results[0]).toContain("A whale.");
    expect(agent.state().status).toBe("stopped");
    expect(valueOf(await agent.call("review.estimate")).words).toBe(2);
  });

  it("about a selection brings its passage, so that wording can come back as a suggestion", async () => {
    const edit = { kind: "edit", title: "Shorter", quote: "Paragraph 299.", replacement: "Para 299." };
    const agent = await runAgent(bookOf(400), ({ turn }) =>
      turn ? { text: "Try that." } : { calls: [["create_suggestion", edit]] },
    );
    const subject = { type: "selection", blockId: agent.draft.blocks[300].block.id, text: "Paragraph 299" };
    expect((await ask(agent, "Shorten this.", subject))[0].about).toBe("Paragraph 299");
    expect((await agent.storage.snapshot()).suggestions).toMatchObject([{ replacement: "Para 299." }]);
  });

  it("does not wait for a cycle, which is offered again afterwards", async () => {
    const reply = heldReply();
    const agent = await runAgent("A whale.", (request) =>
      isQuestion(request) ? { text: "Yes." } : request.turn ? reply.hold() : READ,
    );
    void agent.start();
    await reply.asked;
    expect((await ask(agent, "Is it good?")).at(-1).text).toBe("Yes.");

    reply.release(WAIT);
    await agent.storage.clock.advance(3_000);
    expect(await agent.rested()).toMatchObject({ status: "waiting", cycles: 0 });
    expect(agent.requests.at(-1).message).toContain("A whale.");
  });

  it.each(["conversation.cancel", "partner.stop"])(
    "is one at a time, and is cut short by %s",
    async (operation) => {
      const reply = heldReply();
      const agent = await runAgent("A whale.", ({ turn }) =>
        turn ? reply.hold() : { ...READ, text: "Let me look." },
      );
      await put(agent, "How is it?");
      await reply.asked;
      await agent.storage.clock.advance(100);
      expect(agent.latest("agent.message")).toMatchObject({
        isStreaming: true,
        message: { text: "Let me look." },
      });
      expect(await put(agent, "Hello?")).toMatchObject({ code: "busy" });

      await agent.call(operation);
      expect((await answered(agent)).at(-1)).toMatchObject({ text: "Let me look.", problem: "Stopped." });
    },
  );

  it("on a card may change the card, unless the writer has pinned it", async () => {
    const script = (request) => {
      if (!isQuestion(request)) return request.turn === 0 ? NOTE : quietReader(request);
      const { id } = JSON.parse(/\{.*\}/.exec(request.message)[0]);
      const calls = [
        ["update_suggestion", { id, title: "Changed" }],
        ["retract_suggestion", { id }],
      ];
      return request.turn ? { text: "As you wish." } : { calls };
    };
    const agent = await runAgent("A whale.", script);
    await agent.start();
    const open = async () => (await agent.storage.snapshot()).suggestions;
    const [{ id: suggestionId }] = await open();
    const subject = { type: "suggestion", suggestionId };

    await agent.storage.must("suggestion.pin", { suggestionId, isPinned: true });
    expect((await ask(agent, "The white one.", subject)).at(-1)).toMatchObject({ suggestionId });
    expect(agent.requests.at(-1).results).toEqual([
      expect.stringContaining("pinned"),
      expect.stringContaining("pinned"),
    ]);
    expect(await open()).toMatchObject([{ title: "Which whale?", isPinned: true }]);

    await agent.storage.must("suggestion.pin", { suggestionId, isPinned: false });
    await ask(agent, "The white one.", subject);
    expect(await open()).toEqual([]);
  });
});
