import type { Entailment } from "../../../domain/evidence/on-device/judgement.ts";
import { vectorOf, type Vector } from "../../../domain/evidence/on-device/vectors.ts";
import type { Cancel, Clock } from "../../async/clock.ts";
import type { ModelsContract } from "../../contracts/models.ts";
import type { Input, Output, Thread } from "../../rpc/contract.ts";
import type { ModelPorts } from "../ports.ts";

/** The model that judges takes most of a gigabyte, and some seconds to load again. */
export const UNLOAD_AFTER_MS = 10 * 60_000;

/** Trouble with a model says nothing against the index, as any other fault in the analysis thread may. */
export class ModelFailure extends Error {}

async function ask<Name extends keyof ModelsContract>(
  thread: Thread<ModelsContract>,
  name: Name,
  input: Input<ModelsContract, Name>,
): Promise<Output<ModelsContract, Name>> {
  const answer = await thread.call(name, input);
  if (answer.ok) return answer.value;
  // It starts afresh at the next call, by when its files may have been mended.
  await thread.stop();
  throw new ModelFailure(answer.message);
}

/** The on-device checker's three models. Searching has a thread of its own, so that it never waits for a verdict. */
export class Models {
  #cancelUnloading: Cancel | undefined;

  constructor(
    private readonly ports: ModelPorts,
    private readonly clock: Clock,
  ) {}

  get areInstalled(): boolean {
    return this.ports.areInstalled();
  }

  async embed(text: string): Promise<Vector> {
    return vectorOf(await ask(this.ports.searching, "models.embed", { text }));
  }

  relevance(query: string, passage: string): Promise<number> {
    return ask(this.ports.searching, "models.relevance", { query, passage });
  }

  entail(premise: string, claim: string): Promise<Entailment> {
    const { judging } = this.ports;
    this.#cancelUnloading?.();
    this.#cancelUnloading = this.clock.after(UNLOAD_AFTER_MS, () => void judging.stop());
    return ask(judging, "models.entail", { premise, claim });
  }
}
