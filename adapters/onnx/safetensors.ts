import { openSync, readSync } from "node:fs";
import type { Weight } from "./graph.ts";

const ARRAYS = { F16: Float16Array, F32: Float32Array };
const LENGTH_BYTES = 8;

type Header = Record<string, { dtype: keyof typeof ARRAYS; shape: number[]; data_offsets: [number, number] }>;

/** A file of weights, read as they are wanted. It stays open until its thread ends. */
export class Safetensors {
  readonly #file: number;
  readonly #header: Header;
  readonly #start: number;

  constructor(path: string) {
    this.#file = openSync(path, "r");
    const length = new DataView(this.#bytes(0, LENGTH_BYTES)).getUint32(0, true);
    this.#header = JSON.parse(new TextDecoder().decode(this.#bytes(LENGTH_BYTES, length))) as Header;
    this.#start = LENGTH_BYTES + length;
  }

  readonly weight = (name: string): Weight => {
    const { shape } = this.#header[name]!;
    const count = shape.reduce((product, size) => product * size, 1);
    return { shape, values: new Float32Array(this.#values(name, 0, count)) };
  };

  /** The table of words is half of a model, and a sentence needs little of it, so it is never loaded whole. */
  rows(name: string, indices: number[]): Weight {
    const width = this.#header[name]!.shape[1]!;
    const values = new Float32Array(indices.length * width);
    for (const [row, index] of indices.entries())
      values.set(this.#values(name, index * width, width), row * width);
    return { shape: [indices.length, width], values };
  }

  #values(name: string, first: number, count: number) {
    const { dtype, data_offsets: offsets } = this.#header[name]!;
    const size = ARRAYS[dtype].BYTES_PER_ELEMENT;
    return new ARRAYS[dtype](this.#bytes(this.#start + offsets[0] + first * size, count * size));
  }

  #bytes(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    readSync(this.#file, bytes, { position });
    return bytes.buffer;
  }
}
