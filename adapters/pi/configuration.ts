import { join } from "node:path";
import { ModelRuntime, SettingsManager } from "@earendil-works/pi-coding-agent";
import { ok, refuse, type Result } from "../../domain/result.ts";

type Model = ReturnType<ModelRuntime["getModel"]>;

export interface PiConfiguration {
  modelRuntime: ModelRuntime;
  settingsManager: SettingsManager;
  /** Undefined leaves Pi to take its usual model from the only provider there is. */
  model: Model;
}

const offline = (diagnostic: string) => refuse("offline", diagnostic);

/** Reads Pi's own files. Pi does not throw on a bad one, so each way in which it signals that is checked. */
export async function readConfiguration(
  piFolder: string,
  workspace: string,
): Promise<Result<PiConfiguration>> {
  const stored = SettingsManager.create(workspace, piFolder, { projectTrusted: false });
  const [fault] = stored.drainErrors();
  if (fault) return offline(`${join(piFolder, "settings.json")} cannot be read: ${fault.error.message}`);

  const modelRuntime = await ModelRuntime.create({
    authPath: join(piFolder, "auth.json"),
    modelsPath: join(piFolder, "models.json"),
  });
  const model = chooseModel(modelRuntime, stored, piFolder);
  if (!model.ok) {
    await modelRuntime.dispose();
    return model;
  }
  // Cache warming sends paid requests while the partner rests, and packages would be installed and run.
  const settings = { ...stored.getGlobalSettings(), cacheWarming: "off" as const, packages: [] };
  return ok({
    modelRuntime,
    model: model.value,
    settingsManager: SettingsManager.inMemory(settings, { projectTrusted: false }),
  });
}

/** Never falls back to another model or provider, as Pi would: the writer chose who sees their text. */
function chooseModel(runtime: ModelRuntime, settings: SettingsManager, piFolder: string): Result<Model> {
  const fault = runtime.getError();
  if (fault) return offline(fault);
  const [provider, id] = [settings.getDefaultProvider(), settings.getDefaultModel()];
  const available = runtime.getAvailableSnapshot();
  if (available.length === 0) {
    return offline(
      `No model is set up. Add a key to auth.json or a local server to models.json in ${piFolder}, then restart Scribe.`,
    );
  }
  const matching = available.filter(
    (model) => (!provider || model.provider === provider) && (!id || model.id === id),
  );
  if (matching.length === 0) {
    const chosen = [provider, id].filter(Boolean).join("/");
    return offline(
      `settings.json chooses ${chosen}, which is unknown or has no credential. Mend it in ${piFolder}.`,
    );
  }
  if (new Set(matching.map((model) => model.provider)).size > 1) {
    return offline(
      `Several providers are set up. Name defaultProvider and defaultModel in ${join(piFolder, "settings.json")}.`,
    );
  }
  return ok(provider || id || matching.length === 1 ? matching[0] : undefined);
}
