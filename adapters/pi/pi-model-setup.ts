import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { ModelSetup } from "../../application/agent/model/model-setup.ts";
import type { ToolDefinition } from "../../application/agent/model/tool.ts";
import { MAX_REPLY_TOKENS } from "../../domain/partner/budget.ts";
import {
  apiAddress,
  serverPreset,
  type ModelChoice,
  type Server,
} from "../../domain/partner/model-choice.ts";
import { done, ok, refuse, type Result } from "../../domain/result.ts";
import { providerSummaries } from "./model-catalogue.ts";
import { editModelFile, literal, type ModelFiles, type ReplaceFile } from "./model-files.ts";
import { isOffered, openModelRuntime, providerName, trialName } from "./model-runtime.ts";
import { listServerModels } from "./server-models.ts";
import { tryToolCall } from "./trial.ts";

const SERVER_API = "openai-completions";
/** Pi insists on a key, even for a server that wants none. */
const NO_KEY = "none";

interface Configuration {
  runtime: ModelRuntime;
  files: ModelFiles;
}

/** Reads and edits Pi's own three files. They are read afresh each time, since the writer may edit them too. */
export class PiModelSetup implements ModelSetup {
  constructor(
    private readonly folder: string,
    private readonly replaceFile: ReplaceFile,
  ) {}

  catalogue() {
    return this.#using(async ({ runtime }) =>
      ok({ folder: this.folder, providers: providerSummaries(runtime) }),
    );
  }

  list(server: Server) {
    return this.#using(async (configuration) => {
      const found = await locate(configuration, server);
      return found.ok ? listServerModels(server.provider, found.value.address, found.value.key) : found;
    });
  }

  test(choice: ModelChoice, tools: ToolDefinition[], signal: AbortSignal) {
    return this.#using(async (configuration) => {
      const trial = await trialOf(configuration, choice);
      return trial.ok ? tryToolCall(configuration.runtime, trial.value, tools, signal) : trial;
    });
  }

  choose(choice: ModelChoice) {
    return this.#using(async (configuration) => {
      const { provider, model, key } = choice;
      const prepared =
        choice.type === "server"
          ? await this.#saveServer(configuration, choice)
          : known(configuration, choice);
      if (!prepared.ok) return prepared;
      if (key)
        await editModelFile(this.replaceFile, this.folder, "auth.json", [
          [[provider, "type"], "api_key"],
          [[provider, "key"], literal(key)],
        ]);
      await editModelFile(this.replaceFile, this.folder, "settings.json", [
        [["defaultProvider"], provider],
        [["defaultModel"], model],
      ]);
      return done;
    });
  }

  forgetKey(provider: string) {
    return this.#using(({ files }) => this.#forget(files, provider));
  }

  async #forget(files: ModelFiles, provider: string): Promise<Result<null>> {
    if (Object.hasOwn(files["auth.json"], provider)) {
      await editModelFile(this.replaceFile, this.folder, "auth.json", [[[provider], undefined]]);
    }
    return done;
  }

  async #saveServer(configuration: Configuration, choice: ModelChoice & Server & { type: "server" }) {
    const { provider, model, contextTokens } = choice;
    const found = await locate(configuration, choice);
    if (!found.ok) return found;
    const { address, hasMoved } = found.value;
    if (hasMoved) await this.#forget(configuration.files, provider);

    const saved = configuration.files["models.json"].providers?.[provider];
    const at = (...path: (string | number)[]) => ["providers", provider, ...path];
    // An index of -1 appends.
    const index = saved?.models?.findIndex(({ id }) => id === model) ?? -1;
    await editModelFile(this.replaceFile, this.folder, "models.json", [
      [at("name"), saved?.name ?? (provider === "server" ? "Your server" : serverPreset(provider)?.name)],
      [at("baseUrl"), address],
      [at("api"), saved?.api ?? SERVER_API],
      [at("apiKey"), hasMoved ? NO_KEY : (saved?.apiKey ?? NO_KEY)],
      index < 0
        ? [at("models", index), { id: model, contextWindow: contextTokens }]
        : [at("models", index, "contextWindow"), contextTokens],
    ]);
    return done;
  }

  async #using<T>(act: (configuration: Configuration) => Promise<Result<T>>): Promise<Result<T>> {
    const opened = await openModelRuntime(this.folder);
    return opened.ok ? act(opened.value).finally(() => opened.value.runtime.dispose()) : opened;
  }
}

/** A saved key belongs to the host that it was saved for, and is never sent to another. */
async function locate({ runtime, files }: Configuration, server: Server) {
  const address = apiAddress(server.address);
  if (!address) {
    return refuse(
      "invalid-address",
      "Give an address such as http://localhost:1234/v1, with no password in it.",
    );
  }
  const savedAddress = files["models.json"].providers?.[server.provider]?.baseUrl ?? "";
  const hasMoved = URL.parse(savedAddress)?.origin !== new URL(address).origin;
  const savedKey = hasMoved ? undefined : (await runtime.getAuth(server.provider))?.auth.apiKey;
  return ok({ address, hasMoved, key: server.key || savedKey || "" });
}

function known({ runtime }: Configuration, { provider, model: id, key }: ModelChoice) {
  const model = isOffered(provider) ? runtime.getModel(provider, id) : undefined;
  const name = providerName(runtime, provider);
  if (!model) return refuse("unknown-model", `${name} has no model called ${id}. Choose one from the list.`);
  if (!key && !runtime.hasConfiguredAuth(provider)) return refuse("no-key", `Paste your key for ${name}.`);
  return ok({ model, name, apiKey: key || undefined });
}

/** A key given with a request stays literal, and a server registered here exists only in memory. */
async function trialOf(configuration: Configuration, choice: ModelChoice) {
  if (choice.type === "provider") return known(configuration, choice);
  const found = await locate(configuration, choice);
  if (!found.ok) return found;
  const { address, key } = found.value;
  const provider = trialName(choice.provider);
  configuration.runtime.registerProvider(provider, {
    name: "The server",
    baseUrl: address,
    api: SERVER_API,
    apiKey: NO_KEY,
    models: [
      {
        id: choice.model,
        name: choice.model,
        reasoning: false,
        input: ["text"],
        cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
        contextWindow: choice.contextTokens,
        maxTokens: MAX_REPLY_TOKENS,
      },
    ],
  });
  return known(configuration, {
    type: "provider",
    provider,
    model: choice.model,
    key: key || NO_KEY,
  });
}
