import { Graph } from "./graph.ts";
import { openSession, tensorOf } from "./runtime.ts";
import type { Safetensors } from "./safetensors.ts";
import { transformerParts, type Architecture } from "./transformer.ts";

const TABLES = ["word", "token_type", "position"] as const;

function graphOf(weights: Safetensors, architecture: Architecture) {
  const graph = new Graph(weights.weight);
  const { add, project, compare, encode, classify } = transformerParts(graph, architecture);
  const embedded = add(...TABLES.map((table) => graph.input(table, "float32")));
  const encoded = encode(embedded, "bert.", 1, (hidden, name) => ({
    scores: compare(project(hidden, `${name}.query`), project(hidden, `${name}.key`)),
    values: project(hidden, `${name}.value`),
  }));
  return graph.finish(classify(encoded, "bert.pooler.dense", "Tanh"));
}

/** BERT with a classifier on top. Gives the logits of a list of tokens, each in the first text or the second. */
export async function openBert(weights: Safetensors, architecture: Architecture) {
  const { model, externalData } = graphOf(weights, architecture);
  const run = await openSession(model, externalData);
  return (ids: number[], types: number[]) => {
    const indices = { word: ids, token_type: types, position: [...ids.keys()] };
    const rowsOf = (table: (typeof TABLES)[number]) =>
      tensorOf(weights.rows(`bert.embeddings.${table}_embeddings.weight`, indices[table]));
    return run(Object.fromEntries(TABLES.map((table) => [table, rowsOf(table)])));
  };
}
