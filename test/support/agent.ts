import { AgentService } from "../../application/agent/agent-service.ts";
import { storageContract } from "../../application/contracts/storage.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { fakeModelSessions } from "../fakes/fake-model-session.ts";
import { fakeRoster } from "../fakes/fake-roster.ts";
import { valueOf } from "./blocks.ts";
import { openTestStorage, projectId } from "./storage.ts";

/** The agent's use cases over test storage that holds one imported draft, with a scripted model. */
export async function openTestAgent(markdown, script) {
  const storage = openTestStorage();
  const draft = await storage.importDraft(markdown);
  const [requests, states] = [[], []];
  const service = new AgentService({
    storage: dispatcher(storageContract, storage.handlers, "agent"),
    notify: (notice) => notice.type === "agent.runtime" && states.push(notice.state),
    openSession: fakeModelSessions((request) => requests.push(request) && script(request)),
    discoverAgents: fakeRoster,
    clock: storage.clock,
    newId: storage.newId,
  });
  storage.committer.committed.subscribe(
    (delivery) => void service.hear({ type: "project.committed", delivery }),
  );
  valueOf(await service.handlers["agent.assign"]({ projectId, prompts: { cycle: "Read." } }));

  async function start(scope = { type: "caret", documentId: draft.documentId }) {
    await service.handlers["partner.start"](scope);
    await storage.clock.advance(0);
  }
  const stop = () => service.handlers["partner.stop"](null);
  return {
    service,
    storage,
    draft,
    requests,
    start,
    stop,
    clock: storage.clock,
    status: () => states.at(-1).status,
  };
}
