import { loadPromptSet } from "../../adapters/filesystem/prompt-set.ts";
import { AgentService } from "../../application/agent/agent-service.ts";
import { agentContract } from "../../application/contracts/agent.ts";
import { storageContract } from "../../application/contracts/storage.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { UNAVAILABLE } from "../../application/rpc/peer.ts";
import { valueOf } from "./blocks.ts";
import { EXPERIENCE_FOLDER, realPi } from "./pi.ts";
import { openTestStorage } from "./storage.ts";

/** The agent's use cases with the shipped prompts, through real Pi to a scripted server. Only time is faked. */
export async function runAgent(markdown, script, { model, limits, stores } = {}) {
  const storage = openTestStorage({ stores });
  const draft = await storage.importDraft(markdown);
  const pi = await realPi(script);
  pi.server.configure(pi.root, model);
  Object.assign(pi.assignment, { prompts: valueOf(loadPromptSet(EXPERIENCE_FOLDER)) });
  if (limits) await storage.must("preferences.update", limits);

  let service;
  let notices;
  let heard = Promise.withResolvers();
  const latest = (type) => notices.findLast((notice) => notice.type === type);
  const call = (name, input = null) => dispatcher(agentContract, service.handlers, "host")(name, input);
  const callStorage = dispatcher(storageContract, storage.handlers, "agent");
  storage.committer.committed.subscribe(
    (delivery) => void service.hear({ type: "project.committed", delivery }),
  );

  const agent = {
    pi,
    storage,
    draft,
    call,
    latest,
    isStorageAway: false,
    hear: (notice) => service.hear(notice),
    requests: pi.server.requests,
    state: () => latest("agent.runtime")?.state,
    notices: () => notices,
    async until(condition) {
      while (!condition()) await heard.promise;
    },
    /** The state in which the partner comes to rest. */
    async rested() {
      await agent.until(() => agent.state() && agent.state().status !== "working");
      return agent.state();
    },
    async start(scope = { type: "caret", documentId: draft.documentId }) {
      valueOf(await call("partner.start", scope));
      return agent.rested();
    },
    /** Rewrites a block and stops typing. */
    async write(index, text) {
      await draft.rewrite(index, text);
      await storage.clock.advance(10_000);
      return agent.rested();
    },
    async launch() {
      await service?.handlers["agent.close"](null);
      notices = [];
      service = new AgentService({
        storage: async (name, input) => (agent.isStorageAway ? UNAVAILABLE : callStorage(name, input)),
        notify(notice) {
          notices.push(notice);
          heard.resolve();
          heard = Promise.withResolvers();
        },
        openSession: pi.openSession,
        openModelSetup: pi.openModelSetup,
        discoverAgents: pi.discoverAgents,
        clock: storage.clock,
        newId: storage.newId,
      });
      valueOf(await service.handlers["agent.assign"](pi.assignment));
      return agent.rested();
    },
  };
  await agent.launch();
  return agent;
}

/** A reply that the test lets go when it is ready, and a promise that the model has been asked for it. */
export function heldReply() {
  const [asked, reply] = [Promise.withResolvers(), Promise.withResolvers()];
  return {
    asked: asked.promise,
    release: reply.resolve,
    hold: () => {
      asked.resolve();
      return reply.promise;
    },
  };
}
