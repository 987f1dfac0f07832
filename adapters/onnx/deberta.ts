import { Graph } from "./graph.ts";
import { openSession, tensorOf } from "./runtime.ts";
import type { Safetensors } from "./safetensors.ts";
import { transformerParts, type Architecture } from "./transformer.ts";

const BUCKETS = 256;
const EXACT = BUCKETS / 2;
const MAX_DISTANCE = 511;

/** Near tokens are told apart exactly, and far ones on a logarithmic scale. */
function bucketOf(distance: number): number {
  const size = Math.abs(distance);
  if (size <= EXACT) return BUCKETS + distance;
  const steps = Math.ceil((Math.log(size / EXACT) / Math.log(MAX_DISTANCE / EXACT)) * (EXACT - 1));
  return BUCKETS + Math.sign(distance) * (EXACT + steps);
}

function graphOf(weights: Safetensors, architecture: Architecture) {
  const graph = new Graph(weights.weight);
  const { normalise, add, transpose, project, compare, encode, classify } = transformerParts(
    graph,
    architecture,
  );
  const buckets = graph.input("buckets", "int32");
  const flip = (values: string) => transpose(values, [0, 2, 1]);
  const reversed = flip(buckets);
  const pick = (scores: string, indices: string) =>
    graph.apply("GatherElements", [scores, indices], { axis: 2 });
  const distances = normalise(
    graph.weight("deberta.encoder.rel_embeddings.weight"),
    "deberta.encoder.LayerNorm",
  );

  const encoded = encode(graph.input("words", "float32"), "deberta.", 3, (hidden, name) => {
    const [queries, keys] = [project(hidden, `${name}.query_proj`), project(hidden, `${name}.key_proj`)];
    return {
      scores: add(
        compare(queries, keys),
        pick(compare(queries, project(distances, `${name}.key_proj`)), buckets),
        flip(pick(compare(keys, project(distances, `${name}.query_proj`)), reversed)),
      ),
      values: project(hidden, `${name}.value_proj`),
    };
  });
  return graph.finish(classify(encoded, "pooler.dense", "Gelu"));
}

/** DeBERTa v3 with a classifier on top. Gives the logits of a list of tokens. */
export async function openDeberta(weights: Safetensors, architecture: Architecture) {
  const { model, externalData } = graphOf(weights, architecture);
  const run = await openSession(model, externalData);
  return (ids: number[]) => {
    const { length } = ids;
    const shape = [architecture.heads, length, length];
    const pairs = length * length;
    const buckets = new Int32Array(architecture.heads * pairs);
    for (let at = 0; at < pairs; at++) buckets[at] = bucketOf(Math.floor(at / length) - (at % length));
    for (let at = pairs; at < buckets.length; at += pairs) buckets.copyWithin(at, 0, pairs);
    return run({
      words: tensorOf(weights.rows("deberta.embeddings.word_embeddings.weight", ids)),
      buckets: tensorOf({ shape, values: buckets }),
    });
  };
}
