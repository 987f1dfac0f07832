import { done, ok, refuse } from "../../domain/result.ts";

/** Opens sessions that take their turns from a script, in the form that the scripted server takes. */
export function fakeModelSessions(script, { windowTokens = 128_000 } = {}) {
  let yieldedRevision;
  return async (_assignment, hooks) => {
    let abort = Promise.withResolvers();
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
        abort = Promise.withResolvers();
        const results = [];
        for (let turn = 0; ; turn++) {
          if (hooks.meter?.admit().ok === false) return refuse("provider-failed", "The budget is spent.");
          const {
            text,
            calls = [],
            status,
            usage = { prompt_tokens: 100, completion_tokens: 10 },
          } = await Promise.race([script({ message, turn, results: [...results] }), abort.promise]);
          if (status) return refuse("provider-failed", `Scripted ${status}`);
          hooks.meter?.charge({ tokens: usage.prompt_tokens + usage.completion_tokens, usd: 0 });
          if (text) onText?.(text);
          for (const [name, input = {}] of calls) {
            const tool = hooks.tools.find((each) => each.name === name);
            const result = await tool.run(tool.parameters.parse(input));
            results.push(result.ok ? result.value : result.message);
          }
          if (calls.length === 0 || isOver()) return done;
        }
      },
      abort: async () => abort.resolve({}),
      recordYield: (revision) => (yieldedRevision = revision),
      close: async () => undefined,
    });
  };
}
