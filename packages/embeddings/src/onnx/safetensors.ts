export interface Tensor {
  shape: number[];
  data: Float32Array;
}

interface HeaderEntry {
  dtype: string;
  shape: number[];
  data_offsets: [start: number, end: number];
}

const HEADER_LENGTH_BYTES = 8;

/** A safetensors file: the length of a JSON header, the header, and the data of each tensor. */
export class SafetensorsFile {
  private readonly header: Record<string, HeaderEntry>;
  private readonly data: Buffer;

  constructor(bytes: Buffer) {
    const dataOffset = HEADER_LENGTH_BYTES + Number(bytes.readBigUInt64LE(0));
    this.header = JSON.parse(bytes.toString('utf8', HEADER_LENGTH_BYTES, dataOffset));
    this.data = bytes.subarray(dataOffset);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.header, name);
  }

  get(name: string): Tensor {
    const entry = this.header[name];
    if (entry?.dtype !== 'F32' || entry.data_offsets[1] > this.data.length) {
      throw new Error(`model.safetensors has no complete float32 tensor named ${name}`);
    }
    // The copy is aligned to 4 bytes, which the file does not guarantee.
    const { buffer } = new Uint8Array(this.data.subarray(...entry.data_offsets));
    return { shape: entry.shape, data: new Float32Array(buffer) };
  }
}
