import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { ProviderSummary } from "../../application/contracts/partner.ts";
import { isOffered } from "./model-runtime.ts";

/** These want an account, a region or an endpoint as well, which Pi takes from the environment. */
const NEEDS_MORE_THAN_A_KEY = /^(amazon-bedrock|azure|google-vertex|cloudflare-.*)$/;

function credentialOf(runtime: ModelRuntime, provider: string): ProviderSummary["credential"] {
  const { configured, source } = runtime.getProviderAuthStatus(provider);
  if (!configured) return "none";
  if (source === "stored") return "saved";
  return source === "environment" ? "environment" : "file";
}

/** Without a user name, password or query, any of which could be a secret. */
function publicPart(address: string | undefined): string {
  const url = URL.parse(address ?? "");
  return url ? url.origin + url.pathname.replace(/\/$/, "") : "";
}

/** The providers that have a credential or can be given one, from Pi's built-in catalogue and `models.json`. */
export const providerSummaries = (runtime: ModelRuntime): ProviderSummary[] =>
  runtime
    .getProviders()
    .map(({ id, name, auth }) => ({
      id,
      name,
      address: publicPart(runtime.getModels(id)[0]?.baseUrl),
      credential: credentialOf(runtime, id),
      takesKey: auth.apiKey !== undefined && !NEEDS_MORE_THAN_A_KEY.test(id),
      models: runtime.getModels(id).map(({ cost: { input, output }, ...model }) => ({
        id: model.id,
        name: model.name,
        contextTokens: model.contextWindow,
        price: input > 0 ? { input, output } : undefined,
      })),
    }))
    .filter(({ id, models }) => isOffered(id) && models.length > 0)
    .filter(({ takesKey, credential }) => takesKey || credential !== "none");
