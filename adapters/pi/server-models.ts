import { z } from "zod";
import type { ModelSummary } from "../../application/contracts/partner.ts";
import { explainFault } from "../../domain/partner/provider-fault.ts";
import { messageOf, ok, refuse, type Result } from "../../domain/result.ts";
import { isOllama, runningWindows } from "./ollama.ts";

const TIME_LIMIT_MS = 10_000;
const MAX_MODELS = 2_000;

const Tokens = z.int().positive().optional().catch(undefined);

/** The window is not part of OpenAI's format, but some servers add it under a name of their own. */
const Listing = z.object({
  data: z
    .array(
      z.object({
        id: z.string().min(1),
        max_model_len: Tokens,
        context_length: Tokens,
        meta: z.object({ n_ctx: Tokens }).nullish(),
      }),
    )
    .nullable(),
});

/** Asks an OpenAI-compatible server what it serves. A redirect is not followed: the writer named one address. */
export async function listServerModels(
  provider: string,
  address: string,
  key: string,
): Promise<Result<ModelSummary[]>> {
  const failed = (reported: string) => refuse("provider-failed", explainFault("The server", reported));
  try {
    const response = await fetch(`${address}/models`, {
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      redirect: "manual",
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    if (!response.ok) return failed(`${response.status} ${response.statusText}`);
    const listing = Listing.safeParse(await response.json().catch(() => undefined));
    if (!listing.success) {
      return refuse(
        "not-a-model-server",
        `${address} answered, but not with a list of models. Check the address.`,
      );
    }
    const windowOf = isOllama(provider, address) ? await runningWindows(address, key) : undefined;
    const models = (listing.data.data ?? []).slice(0, MAX_MODELS).map(({ id, ...sizes }) => ({
      id,
      name: id,
      contextTokens: windowOf?.(id) ?? sizes.meta?.n_ctx ?? sizes.max_model_len ?? sizes.context_length,
    }));
    return models.length > 0
      ? ok([...new Map(models.map((model) => [model.id, model])).values()])
      : refuse("no-models", "The server is running but has no models. Download or load one there first.");
  } catch (error) {
    return failed(messageOf(error));
  }
}
