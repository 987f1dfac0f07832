import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import type { ModelsContract } from "../../application/contracts/models.ts";
import type { Handlers } from "../../application/rpc/contract.ts";
import { MODEL_FILES, type ModelFile } from "../../domain/evidence/on-device/model-files.ts";
import { ok } from "../../domain/result.ts";
import { openBert } from "./bert.ts";
import { openDeberta } from "./deberta.ts";
import { openSession, tensorOf } from "./runtime.ts";
import { Safetensors } from "./safetensors.ts";

const MINI_LM = { layers: 6, heads: 12, width: 384, epsilon: 1e-12 };
const DEBERTA_BASE = { layers: 12, heads: 12, width: 768, epsilon: 1e-7 };
const MAX_TOKENS_OF_A_TEXT = 250;

/** Rejects if the file is not the one that was pinned. */
type PathOf = (file: ModelFile) => Promise<string>;

/** Gives a function that joins one text or two as the models expect, cutting each to length by itself. */
async function openTokenizer(path: string) {
  const tokenizer = new Tokenizer(JSON.parse(await readFile(path, "utf8")) as object, {});
  const [start, separator] = tokenizer.encode("").ids as [number, number];
  return (...texts: string[]) => {
    const parts = texts.map((text, index) => [
      ...(index === 0 ? [start] : []),
      ...tokenizer.encode(text, { add_special_tokens: false }).ids.slice(0, MAX_TOKENS_OF_A_TEXT),
      separator,
    ]);
    return { ids: parts.flat(), types: parts.flatMap((part, index) => part.map(() => index)) };
  };
}

async function openEmbedder(pathOf: PathOf) {
  const tokenise = await openTokenizer(await pathOf(MODEL_FILES.embedderWords));
  const run = await openSession(await readFile(await pathOf(MODEL_FILES.embedder)));
  const row = (numbers: number[]) =>
    tensorOf({ shape: [1, numbers.length], values: BigInt64Array.from(numbers, BigInt) });
  return async (text: string) => {
    const { ids, types } = tokenise(text);
    const states = await run({
      input_ids: row(ids),
      token_type_ids: row(types),
      attention_mask: row(ids.map(() => 1)),
    });
    const mean = new Float32Array(MINI_LM.width);
    states.forEach((value, index) => (mean[index % mean.length]! += value / ids.length));
    return [...mean];
  };
}

async function openReranker(pathOf: PathOf) {
  const tokenise = await openTokenizer(await pathOf(MODEL_FILES.rerankerWords));
  const run = await openBert(new Safetensors(await pathOf(MODEL_FILES.reranker)), MINI_LM);
  return async (query: string, passage: string) => {
    const { ids, types } = tokenise(query, passage);
    return (await run(ids, types))[0]!;
  };
}

async function openEntailer(pathOf: PathOf) {
  const tokenise = await openTokenizer(await pathOf(MODEL_FILES.entailerWords));
  const run = await openDeberta(new Safetensors(await pathOf(MODEL_FILES.entailer)), DEBERTA_BASE);
  return async (premise: string, claim: string) => {
    const [follows, neither, conflicts] = await run(tokenise(premise, claim).ids);
    return { follows: follows!, neither: neither!, conflicts: conflicts! };
  };
}

/** Each model is loaded when it is first asked for. */
export function modelHandlers(pathOf: PathOf): Handlers<ModelsContract> {
  function lazily<Model>(open: (pathOf: PathOf) => Promise<Model>) {
    let opened: Promise<Model> | undefined;
    return () => (opened ??= open(pathOf));
  }
  const [embedder, reranker, entailer] = [lazily(openEmbedder), lazily(openReranker), lazily(openEntailer)];
  return {
    "models.embed": async ({ text }) => ok(await (await embedder())(text)),
    "models.relevance": async ({ query, passage }) => ok(await (await reranker())(query, passage)),
    "models.entail": async ({ premise, claim }) => ok(await (await entailer())(premise, claim)),
  };
}
