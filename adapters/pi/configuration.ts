import { SettingsManager, type ModelRuntime } from "@earendil-works/pi-coding-agent";
import { NO_MODEL_YET } from "../../domain/partner/model-choice.ts";
import { ok, refuse, type Result } from "../../domain/result.ts";
import type { ModelFiles } from "./model-files.ts";
import { isOffered, openModelRuntime, providerName } from "./model-runtime.ts";

type Model = ReturnType<ModelRuntime["getModel"]>;

export interface PiConfiguration {
  modelRuntime: ModelRuntime;
  settingsManager: SettingsManager;
  /** Undefined leaves Pi to take its usual model from the only provider there is. */
  model: Model;
}

const offline = (diagnostic: string) => refuse("offline", diagnostic);

/** Reads Pi's own files, and chooses the model that they name. */
export async function readConfiguration(
  piFolder: string,
  lastProvider: string | undefined,
): Promise<Result<PiConfiguration>> {
  const opened = await openModelRuntime(piFolder);
  if (!opened.ok) return opened;
  const { runtime, files } = opened.value;
  const model = chooseModel(runtime, files["settings.json"], lastProvider);
  if (!model.ok) {
    await runtime.dispose();
    return model;
  }
  // Cache warming sends paid requests while the partner rests, and packages would be installed and run.
  // Compaction is sized to the model afterwards.
  const settings: object = { ...files["settings.json"], cacheWarming: "off", packages: [], compaction: {} };
  return ok({
    modelRuntime: runtime,
    model: model.value,
    settingsManager: SettingsManager.inMemory(settings, { projectTrusted: false }),
  });
}

/** Never falls back to another model or provider, as Pi would: the writer chose who sees their text. */
function chooseModel(
  runtime: ModelRuntime,
  { defaultProvider: provider, defaultModel: id }: ModelFiles["settings.json"],
  lastProvider: string | undefined,
): Result<Model> {
  const available = runtime.getAvailableSnapshot();
  const matching = available.filter(
    (model) =>
      isOffered(model.provider) && (!provider || model.provider === provider) && (!id || model.id === id),
  );
  const [first] = matching;
  if (!first) {
    if (!provider && !id) return offline(`${NO_MODEL_YET} Choose one in Settings, under Models.`);
    const chosen = [provider, id].filter(Boolean).join("/");
    const isKnown = provider && runtime.getModels(provider).some((model) => !id || model.id === id);
    return offline(
      `settings.json chooses ${chosen}, which ${isKnown ? "has no key" : "is not a known model"}.`,
    );
  }
  if (matching.some((model) => model.provider !== first.provider)) {
    return offline("Several providers are set up. Choose one in Settings, under Models.");
  }
  if (!provider && lastProvider && lastProvider !== first.provider) {
    const [before, now] = [lastProvider, first.provider].map((each) => providerName(runtime, each));
    return offline(
      `The partner last used ${before}, and now only ${now} is set up. Choose it in Settings to switch.`,
    );
  }
  return ok(
    provider || id || matching.length === 1 || matching.length < available.length ? first : undefined,
  );
}
