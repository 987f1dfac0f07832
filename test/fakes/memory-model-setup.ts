import { apiAddress } from "../../domain/partner/model-choice.ts";
import { done, ok, refuse } from "../../domain/result.ts";

/** Knows one provider, `groq`, and one server, which is at `address`. Each takes only `validKey`. */
export function memoryModelSetup({ address, validKey }) {
  const groq = {
    id: "groq",
    name: "Groq",
    address,
    takesKey: true,
    models: [{ id: "stand-in", name: "stand-in" }],
  };
  const providers = new Map([[groq.id, groq]]);
  const keys = new Map();

  const reach = ({ provider, key }) =>
    (key || keys.get(provider)) === validKey ? done : refuse("provider-failed", "It did not accept the key.");
  const locate = (server) =>
    apiAddress(server.address) ? done : refuse("invalid-address", "Give an address.");
  function check(choice) {
    if (choice.type === "server") return locate(choice);
    if (!providers.get(choice.provider)?.models.some(({ id }) => id === choice.model))
      return refuse("unknown-model", "Choose one from the list.");
    return choice.key || keys.has(choice.provider) ? done : refuse("no-key", "Paste your key.");
  }
  const firstRefusal = (...results) => results.find((result) => !result.ok);

  return {
    async catalogue() {
      const withCredential = (each) => ({ ...each, credential: keys.has(each.id) ? "saved" : "none" });
      return ok({ folder: "/data/pi", providers: [...providers.values()].map(withCredential) });
    },
    list: async (server) =>
      firstRefusal(locate(server), reach(server)) ?? ok([{ id: "reader", name: "reader" }]),
    test: async (choice) => firstRefusal(check(choice), reach(choice)) ?? ok({}),
    async choose(choice) {
      const checked = check(choice);
      if (!checked.ok) return checked;
      const { type, provider: id, model, key, contextTokens } = choice;
      if (key) keys.set(id, key);
      if (type === "server")
        providers.set(id, { ...groq, id, name: id, models: [{ id: model, name: model, contextTokens }] });
      return done;
    },
    async forgetKey(provider) {
      keys.delete(provider);
      return done;
    },
  };
}
