import { done, ok, refuse } from "../../domain/result.ts";

/** Opens sessions that take their turns from a script, in the form that the scripted server takes. */
export function fakeModelSessions(script, { windowTokens = 128_000 } = {}) {
  let yieldedRevision;
  return async (_assignment, hooks) => {
    async function takeTurns({ message, agent, tools, signal, isOver, onText }) {
      const aborted = new Promise((resolve) => signal.addEventListener("abort", () => resolve({})));
      const [results, said] = [[], []];
      for (let turn = 0; !signal.aborted; turn++) {
        const charge = await hooks.meter?.reserve({ tokens: 110, usd: 0 });
        if (charge?.ok === false) return refuse("provider-failed", "The budget is spent.");
        const {
          text,
          calls = [],
          status,
          usage = { prompt_tokens: 100, completion_tokens: 10 },
        } = await Promise.race([script({ message, agent, turn, results: [...results] }), aborted]);
        charge?.value({ tokens: status ? 0 : usage.prompt_tokens + usage.completion_tokens, usd: 0 });
        if (status) return refuse("provider-failed", `Scripted ${status}`);
        if (text && said.push(text)) onText?.(said.join("\n\n"));
        for (const [name, input = {}] of calls) {
          const tool = tools.find((each) => each.name === name);
          const result = await tool.run(tool.parameters.parse(input), signal);
          if (!result.ok && !agent) hooks.onRefusal?.(name);
          results.push(result.ok ? result.value : result.message);
        }
        if (calls.length === 0) return ok(text ?? "");
        if (isOver()) break;
      }
      return ok("");
    }

    let run = new AbortController();
    return ok({
      id: "fake-session",
      model: "scripted/reader",
      windowTokens,
      price: { input: 0, output: 0 },
      get yieldedRevision() {
        return yieldedRevision;
      },
      announceRevision: (revision) => hooks.onRevision(revision),
      async run(message, isOver, onText) {
        run = new AbortController();
        const ended = await takeTurns({ message, tools: hooks.tools, signal: run.signal, isOver, onText });
        return ended.ok ? done : ended;
      },
      runSubagent({ agent, task, tools, signal, maxTurns, isOver }) {
        let turns = 0;
        return takeTurns({
          message: task,
          agent: agent.name,
          tools,
          signal,
          isOver: () => ++turns >= maxTurns || isOver?.(),
        });
      },
      abort: async () => run.abort(),
      recordYield: (revision) => (yieldedRevision = revision),
      close: async () => undefined,
    });
  };
}
