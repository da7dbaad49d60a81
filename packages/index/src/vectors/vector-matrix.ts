import { DOT_PRODUCTS_WASM } from './dot-products-wasm.ts';

/** The part of the WebAssembly API that is used here. TypeScript declares it only for browsers. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: { computeDotProducts: Kernel } };
};
type Kernel = (query: number, rows: number, rowsEnd: number, stride: number, output: number) => void;

const WASM_PAGE_BYTES = 65_536;
const STRIDE_ALIGNMENT = 32;
/** Converts a unit vector to int16. Its dot product with an int8 vector of up to 65,536 dimensions fits an int32. */
const QUERY_SCALE = 32_767;

let kernelModule: object | undefined;

/** Int8 vectors in WebAssembly memory, where a SIMD loop multiplies all of them by a query. */
export class VectorMatrix {
  /** Multiplies a dot product of `multiply` to give the product with the unquantized query. */
  static readonly PRODUCT_SCALE = 1 / QUERY_SCALE;
  private readonly stride: number;
  private readonly query: Int16Array;
  private readonly rows: Int8Array;
  private readonly products: Int32Array;
  private readonly kernel: Kernel;

  constructor(rowCount: number, dimensions: number) {
    const stride = Math.ceil(dimensions / STRIDE_ALIGNMENT) * STRIDE_ALIGNMENT;
    const productsOffset = (2 + rowCount) * stride;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((productsOffset + 4 * rowCount) / WASM_PAGE_BYTES) });
    kernelModule ??= new WebAssembly.Module(Buffer.from(DOT_PRODUCTS_WASM, 'base64'));
    this.kernel = new WebAssembly.Instance(kernelModule, { env: { memory } }).exports.computeDotProducts;
    this.stride = stride;
    this.query = new Int16Array(memory.buffer, 0, dimensions);
    this.rows = new Int8Array(memory.buffer, 2 * stride, rowCount * stride);
    this.products = new Int32Array(memory.buffer, productsOffset, rowCount);
  }

  setRow(row: number, components: Int8Array): void {
    this.rows.set(components, row * this.stride);
  }

  /**
   * Returns the dot product of each row with `query`. The next call overwrites the result.
   * @param query A unit vector.
   */
  multiply(query: Float32Array): Int32Array {
    const { rows, products } = this;
    for (let i = 0; i < query.length; i++) this.query[i] = Math.round(query[i] * QUERY_SCALE);
    if (rows.length > 0) this.kernel(0, rows.byteOffset, products.byteOffset, this.stride, products.byteOffset);
    return products;
  }
}
