import {
  Agent,
  Client,
  EnvHttpProxyAgent,
  install,
  Pool,
  setGlobalDispatcher,
  type Dispatcher,
} from "undici";
import { hostOf, isThisComputer } from "../../domain/partner/model-choice.ts";

/** A connection that is cut in mid-reply also emits an error, which would end the process if nobody listened. */
function newClient(origin: URL, options: object): Client {
  const client = new Client(origin, options);
  (client as NodeJS.EventEmitter).on("error", () => undefined);
  return client;
}

const OPTIONS: Agent.Options = {
  // Silence is timed for each request, by the writer's setting. Node's own limits would end it at five minutes.
  headersTimeout: 0,
  bodyTimeout: 0,
  allowH2: false,
  // Node gives each of a host's addresses 250 ms, which is too little for a slow line.
  autoSelectFamilyAttemptTimeout: 2_000,
  factory: (origin, options: object) => new Pool(origin, { ...options, factory: newClient }),
};

/** Makes `fetch` follow HTTP_PROXY, HTTPS_PROXY and NO_PROXY, for all but this computer. Pi leaves that to its host. */
export function setUpNetwork(): void {
  // Made when first needed, so that a mistyped proxy does not keep the writer from their own server.
  let outward: Dispatcher | undefined;
  setGlobalDispatcher(
    new Agent(OPTIONS).compose(
      (direct) => (request, handler) =>
        isThisComputer(hostOf(String(request.origin)) ?? "")
          ? direct(request, handler)
          : (outward ??= new EnvHttpProxyAgent(OPTIONS)).dispatch(request, handler),
    ),
  );
  // Node's own fetch is another version of undici, and may not agree with this dispatcher.
  install();
}
