import { randomId, systemClock } from "../adapters/system/clock.ts";
import { AgentService } from "../application/agent/agent-service.ts";
import { agentContract } from "../application/contracts/agent.ts";
import { dispatcher, typed } from "../application/rpc/contract.ts";
import { handshakeOf } from "../application/rpc/handshake.ts";
import { Peer } from "../application/rpc/peer.ts";
import { provide, resolve, type Token } from "./container.ts";
import { EXPERIENCE_FOLDER } from "./installation.ts";
import { PARENT_CHANNEL } from "./parent-channel.ts";
import { piPorts } from "./pi.ts";

const SERVICE = provide(
  "agent service",
  () =>
    new AgentService({
      storage: typed((name, input) => resolve(HOST).call(name, input)),
      notify: (notice) => resolve(HOST).notify(notice),
      ...piPorts(EXPERIENCE_FOLDER),
      clock: systemClock,
      newId: randomId,
    }),
);
const HOST: Token<Peer> = provide(
  "host",
  () => new Peer(resolve(PARENT_CHANNEL), dispatcher(agentContract, resolve(SERVICE).handlers, "host")),
);

resolve(HOST).notices.subscribe((notice) => void resolve(SERVICE).hear(notice));
resolve(HOST).notify({ type: "child.ready", handshake: handshakeOf("agent", SCRIBE_BUILD) });
