import { modelsContract } from "../../application/contracts/models.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { wordsOf } from "../../domain/evidence/terms.ts";
import { ok } from "../../domain/result.ts";

const WIDTH = 384;
const SYNONYMS = { vessel: "ship", founder: "sank", tempest: "storm" };

export const FOLLOWS = { follows: 4, neither: -1, conflicts: -3 };
export const NEITHER = { follows: -3, neither: 4, conflicts: -2 };
export const CONFLICTS = { follows: -4, neither: -1, conflicts: 4 };

/** A text means its telling words, of which a few are synonyms. */
function meaningOf(text, places) {
  const vector = Array.from({ length: WIDTH }, () => 0);
  for (const { term } of wordsOf(text).filter(({ isCommon }) => !isCommon)) {
    const concept = SYNONYMS[term] ?? term;
    if (!places.has(concept)) places.set(concept, places.size * 4);
    for (let part = 0; part < 4; part++) vector[(places.get(concept) + part) % WIDTH] = 1;
  }
  return vector;
}

/** The on-device checker's models, with the answers that a test gives them. */
export function scriptedModels({ entail = () => NEITHER, relevance = () => 0, isInstalled = true } = {}) {
  const places = new Map();
  const models = { isInstalled, embedded: [], claims: [], stops: 0, onCall: async () => undefined };
  const answer = (note, reply) => async (input) => {
    note(input);
    await models.onCall(input);
    return ok(reply(input));
  };
  const handlers = {
    "models.embed": answer(
      ({ text }) => models.embedded.push(text),
      ({ text }) => meaningOf(text, places),
    ),
    "models.relevance": answer(() => undefined, relevance),
    "models.entail": answer(({ claim }) => models.claims.push(claim), entail),
  };
  const thread = {
    call: dispatcher(modelsContract, handlers, "host"),
    stop: async () => (models.stops += 1),
  };
  return Object.assign(models, {
    areInstalled: () => models.isInstalled,
    searching: thread,
    judging: thread,
  });
}
