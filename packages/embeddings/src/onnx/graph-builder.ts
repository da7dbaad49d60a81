/** Serializes an ONNX model. The field numbers are those of onnx.proto. */

/** A protobuf message as a list of buffers, so that weights are copied only once. */
type Message = Uint8Array[];
type TensorData = Float32Array | Int8Array | Uint8Array | BigInt64Array;
/** Attributes have the type INT, except `epsilon`, which is a FLOAT. */
type Attributes = Record<string, number>;

export const DATA_TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 } as const;
const DATA_TYPE_BY_ARRAY: Record<string, number> = {
  Float32Array: DATA_TYPES.float32,
  Uint8Array: DATA_TYPES.uint8,
  Int8Array: DATA_TYPES.int8,
  BigInt64Array: DATA_TYPES.int64,
};
const IR_VERSION = 8;
const OPSET_VERSION = 17;
/** The domain of ONNX Runtime's fused operators. */
const CONTRIB_DOMAIN = 'com.microsoft';

function encodeVarint(value: number): Uint8Array {
  const bytes: number[] = [];
  let remainder = value;
  for (; remainder >= 128; remainder = Math.floor(remainder / 128)) bytes.push((remainder % 128) + 128);
  return Uint8Array.from([...bytes, remainder]);
}

const toBytes = (data: TensorData) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
const encodeInteger = (field: number, value: number): Message => [encodeVarint(field * 8), encodeVarint(value)];
const encodeFloat = (field: number, value: number): Message => [
  encodeVarint(field * 8 + 5),
  toBytes(Float32Array.of(value)),
];
const encodeString = (field: number, value: string): Message => encodeMessage(field, [Buffer.from(value)]);

function encodeMessage(field: number, ...fields: Message[]): Message {
  const buffers = fields.flat();
  const byteCount = buffers.reduce((sum, buffer) => sum + buffer.length, 0);
  return [encodeVarint(field * 8 + 2), encodeVarint(byteCount), ...buffers];
}

function encodeAttribute([name, value]: [string, number]): Message {
  const typedValue =
    name === 'epsilon'
      ? [encodeFloat(2, value), encodeInteger(20, 1)]
      : [encodeInteger(3, value), encodeInteger(20, 2)];
  return encodeMessage(5, encodeString(1, name), ...typedValue);
}

function encodeValueInfo(field: number, name: string, dataType: number): Message {
  return encodeMessage(field, encodeString(1, name), encodeMessage(2, encodeMessage(1, encodeInteger(1, dataType))));
}

/** Each `add` method returns the name of the value that it defines. Nodes must be added in topological order. */
export class GraphBuilder {
  private readonly fields: Message[] = [encodeString(2, 'termwise')];

  addInput(name: string, dataType: number): string {
    this.fields.push(encodeValueInfo(11, name, dataType));
    return name;
  }

  addInitializer(data: TensorData, shape: number[] = [data.length]): string {
    const name = `v${this.fields.length}`;
    const dimensions = shape.map((size) => encodeInteger(1, size));
    const dataType = encodeInteger(2, DATA_TYPE_BY_ARRAY[data[Symbol.toStringTag]]);
    this.fields.push(
      encodeMessage(5, ...dimensions, dataType, encodeString(8, name), encodeMessage(9, [toBytes(data)])),
    );
    return name;
  }

  addNode(operator: string, inputs: string[], attributes: Attributes = {}): string {
    return this.appendNode('', operator, inputs, attributes);
  }

  /** @param outputCount The number of outputs that the operator requires. Only the first is returned. */
  addContribNode(operator: string, inputs: string[], attributes: Attributes = {}, outputCount = 1): string {
    const outputs = Array.from({ length: outputCount }, (_, i) => `v${this.fields.length}_${i}`);
    return this.appendNode(CONTRIB_DOMAIN, operator, inputs, attributes, outputs);
  }

  /** Returns the serialized model, whose only output is the float tensor `value`, named `outputName`. */
  finish(value: string, outputName: string): Uint8Array {
    this.appendNode('', 'Identity', [value], {}, [outputName]);
    return Buffer.concat([
      ...encodeInteger(1, IR_VERSION),
      ...encodeMessage(7, ...this.fields, encodeValueInfo(12, outputName, DATA_TYPES.float32)),
      ...encodeMessage(8, encodeInteger(2, OPSET_VERSION)),
      ...encodeMessage(8, encodeString(1, CONTRIB_DOMAIN), encodeInteger(2, 1)),
    ]);
  }

  private appendNode(
    domain: string,
    operator: string,
    inputs: string[],
    attributes: Attributes,
    outputs = [`v${this.fields.length}`],
  ): string {
    this.fields.push(
      encodeMessage(
        1,
        ...inputs.map((input) => encodeString(1, input)),
        ...outputs.map((output) => encodeString(2, output)),
        encodeString(4, operator),
        ...Object.entries(attributes).map(encodeAttribute),
        encodeString(7, domain),
      ),
    );
    return outputs[0];
  }
}
