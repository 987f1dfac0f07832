import { done, ok, refuse } from "../../domain/result.ts";

/** Opens sessions that take their turns from a script, in the form that the scripted server takes. */
export function fakeModelSessions(script) {
  let yieldedRevision;
  return async (_assignment, hooks) => {
    let abort = Promise.withResolvers();
    return ok({
      id: "fake-session",
      model: "scripted/reader",
      get yieldedRevision() {
        return yieldedRevision;
      },
      announceRevision: (revision) => hooks.onRevision(revision),
      async run(message, isOver) {
        abort = Promise.withResolvers();
        const results = [];
        for (let turn = 0; ; turn++) {
          const { calls = [], status } = await Promise.race([
            script({ message, turn, results: [...results] }),
            abort.promise,
          ]);
          if (status) return refuse("provider-failed", `Scripted ${status}`);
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
