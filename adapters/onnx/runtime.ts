import { env, InferenceSession, Tensor } from "onnxruntime-web";

// One core is left for typing and saving, even on a computer that has two.
env.wasm.numThreads = 1;

type Values = Float32Array | Int32Array | BigInt64Array;

export const tensorOf = ({ shape, values }: { shape: number[]; values: Values }): Tensor =>
  new Tensor(values as Float32Array, shape);

/** Gives a function that runs the model, and answers with its first output. */
export async function openSession(
  model: Uint8Array,
  externalData: { path: string; data: Uint8Array }[] = [],
) {
  const session = await InferenceSession.create(model, { externalData });
  // The runtime has its own copy of the weights by now.
  externalData.length = 0;
  return async (inputs: Record<string, Tensor>) =>
    Object.values(await session.run(inputs))[0]!.data as Float32Array;
}
