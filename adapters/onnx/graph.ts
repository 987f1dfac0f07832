import protobuf from "protobufjs";

/** As much of onnx.proto as a graph of Scribe's needs. */
const SCHEMA = `syntax = "proto2";
message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
message Opset { optional int64 version = 2; }
message Graph {
  repeated Node nodes = 1; optional string name = 2; repeated Tensor tensors = 5;
  repeated Value inputs = 11; repeated Value outputs = 12;
}
message Node {
  repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4; repeated Attribute attributes = 5;
}
message Attribute {
  optional string name = 1; optional float float = 2; optional int64 int = 3; repeated int64 ints = 8; optional int32 type = 20;
}
message Tensor {
  repeated int64 shape = 1; optional int32 type = 2; repeated float floats = 4; repeated int64 ints = 7;
  optional string name = 8; repeated Entry external = 13; optional int32 location = 14;
}
message Entry { optional string key = 1; optional string value = 2; }
message Value { optional string name = 1; optional Type type = 2; }
message Type { optional Elements tensor = 1; }
message Elements { optional int32 type = 1; }`;

const ELEMENTS = { float32: 1, int32: 6, int64: 7 };
const EXTERNAL = 1;

export interface Weight {
  shape: number[];
  values: Float32Array;
}

type Attributes = Record<string, number | number[]>;

/** Of the attributes in use, only `epsilon` is not whole. */
function attributeOf([name, value]: [string, number | number[]]) {
  if (Array.isArray(value)) return { name, type: 7, ints: value };
  return Number.isInteger(value) ? { name, type: 2, int: value } : { name, type: 1, float: value };
}

const valueOf = (name: string, elements: keyof typeof ELEMENTS) => ({
  name,
  type: { tensor: { type: ELEMENTS[elements] } },
});

/** Builds an ONNX model for weights that are published without one. Each method gives the name of a value. */
export class Graph {
  readonly #nodes: object[] = [];
  readonly #inputs: object[] = [];
  readonly #tensors = new Map<string, object>();
  readonly #weights: { path: string; data: Uint8Array }[] = [];

  constructor(private readonly readWeight: (name: string) => Weight) {}

  input(name: string, elements: keyof typeof ELEMENTS): string {
    this.#inputs.push(valueOf(name, elements));
    return name;
  }

  weight(name: string): string {
    if (this.#tensors.has(name)) return name;
    const { shape, values } = this.readWeight(name);
    this.#weights.push({ path: name, data: new Uint8Array(values.buffer) });
    const external = [{ key: "location", value: name }];
    return this.#tensor({ name, shape, type: ELEMENTS.float32, external, location: EXTERNAL });
  }

  float(value: number): string {
    return this.#tensor({ name: `float ${value}`, type: ELEMENTS.float32, floats: [value] });
  }

  ints(...ints: number[]): string {
    return this.#tensor({ name: `ints ${ints.join()}`, shape: [ints.length], type: ELEMENTS.int64, ints });
  }

  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const name = `${operator} ${this.#nodes.length}`;
    this.#nodes.push({
      operator,
      inputs,
      outputs: [name],
      attributes: Object.entries(attributes).map(attributeOf),
    });
    return name;
  }

  finish(output: string) {
    const graph = {
      name: "scribe",
      nodes: this.#nodes,
      tensors: [...this.#tensors.values()],
      inputs: this.#inputs,
      outputs: [valueOf(output, "float32")],
    };
    const Model = protobuf.parse(SCHEMA).root.lookupType("Model");
    const model = Model.encode({ irVersion: 9, opsets: [{ version: 20 }], graph }).finish();
    return { model, externalData: this.#weights };
  }

  #tensor<Tensor extends { name: string }>(tensor: Tensor): string {
    this.#tensors.set(tensor.name, tensor);
    return tensor.name;
  }
}
