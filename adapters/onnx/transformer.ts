import type { Graph } from "./graph.ts";

export interface Architecture {
  layers: number;
  heads: number;
  width: number;
  epsilon: number;
}

/** What BERT and DeBERTa have in common, over one text at a time. Names are those of the published weights. */
export function transformerParts(graph: Graph, { layers, heads, width, epsilon }: Architecture) {
  const withWeights = (values: string, name: string) => [
    values,
    graph.weight(`${name}.weight`),
    graph.weight(`${name}.bias`),
  ];
  const linear = (values: string, name: string) =>
    graph.apply("Gemm", withWeights(values, name), { transB: 1 });
  const normalise = (values: string, name: string) =>
    graph.apply("LayerNormalization", withWeights(values, name), { epsilon });
  const add = (...terms: string[]) => terms.reduce((sum, term) => graph.apply("Add", [sum, term]));
  const transpose = (values: string, perm: number[]) => graph.apply("Transpose", [values], { perm });
  const reshape = (values: string, ...shape: number[]) =>
    graph.apply("Reshape", [values, graph.ints(...shape)]);
  const project = (values: string, name: string) => reshape(linear(values, name), -1, heads, width / heads);
  /** [heads, tokens, width of a head] */
  const rowsByHead = (values: string) => transpose(values, [1, 0, 2]);
  /** For each head, every token of one against every token of the other. */
  const compare = (a: string, b: string) => graph.apply("MatMul", [rowsByHead(a), transpose(b, [1, 2, 0])]);

  /** `attend` gives a layer's unscaled scores, which are the sum of so many terms, and its values. */
  function encode(
    embedded: string,
    prefix: string,
    terms: number,
    attend: (hidden: string, name: string) => { scores: string; values: string },
  ): string {
    const scale = graph.float(Math.sqrt((terms * width) / heads));
    const close = (values: string, residual: string, name: string) =>
      normalise(add(linear(values, `${name}.dense`), residual), `${name}.LayerNorm`);
    let hidden = normalise(embedded, `${prefix}embeddings.LayerNorm`);
    for (let index = 0; index < layers; index++) {
      const layer = `${prefix}encoder.layer.${index}`;
      const { scores, values } = attend(hidden, `${layer}.attention.self`);
      const shares = graph.apply("Softmax", [graph.apply("Div", [scores, scale])]);
      const context = reshape(rowsByHead(graph.apply("MatMul", [shares, rowsByHead(values)])), -1, width);
      const attended = close(context, hidden, `${layer}.attention.output`);
      const widened = graph.apply("Gelu", [linear(attended, `${layer}.intermediate.dense`)]);
      hidden = close(widened, attended, `${layer}.output`);
    }
    return hidden;
  }

  function classify(hidden: string, pooler: string, activation: string): string {
    const first = graph.apply("Gather", [hidden, graph.ints(0)]);
    return linear(graph.apply(activation, [linear(first, pooler)]), "classifier");
  }

  return { normalise, add, transpose, project, compare, encode, classify };
}
