/**
 * A segment's vectors, ordered by section. A section has any number of them. The values are the vectors' sections, the
 * reciprocals of their norms, the hashes of their texts, and pages of int8 components.
 */
import { findLastAtMost } from '../binary-search.ts';
import type { ValueSink, ValueSource } from '../segment/values.ts';
import { VectorMatrix } from './vector-matrix.ts';

const SECTIONS_NAME = 'vs';
const SCALES_NAME = 'vn';
const HASHES_NAME = 'vh';
const PAGE_NAME = 'vp';
const VECTORS_PER_PAGE = 64;
const HASH_BYTES = 16;
/** The size of a map entry whose key is a hash in hexadecimal. */
const HASH_ENTRY_BYTES = 100;

export interface VectorsSummary {
  count: number;
  dimensions: number;
}

export interface StoredVector {
  section: number;
  /** Identifies the embedded text: 32 hexadecimal digits. */
  hash: string;
  components: Int8Array;
}

function computeScale(components: Int8Array): number {
  let sum = 0;
  for (let i = 0; i < components.length; i++) sum += components[i] * components[i];
  return sum === 0 ? 0 : 1 / Math.sqrt(sum);
}

/** Yields after each page. Returns undefined if there are no vectors. */
export function* writeVectors(
  vectors: Iterable<StoredVector>,
  sink: ValueSink,
): Generator<void, VectorsSummary | undefined> {
  const sections: number[] = [];
  const scales: number[] = [];
  const hashes: string[] = [];
  const page: Uint8Array[] = [];
  let pageCount = 0;
  let dimensions = 0;
  const flushPage = (): void => sink(`${PAGE_NAME}${pageCount++}`, Buffer.concat(page.splice(0)));
  for (const { section, hash, components } of vectors) {
    dimensions = components.length;
    sections.push(section);
    scales.push(computeScale(components));
    hashes.push(hash);
    if (page.push(new Uint8Array(components.buffer, components.byteOffset, dimensions)) === VECTORS_PER_PAGE) {
      yield flushPage();
    }
  }
  if (sections.length === 0) return undefined;
  if (page.length > 0) flushPage();
  sink(SECTIONS_NAME, new Uint8Array(Int32Array.from(sections).buffer));
  sink(SCALES_NAME, new Uint8Array(Float32Array.from(scales).buffer));
  sink(HASHES_NAME, Buffer.from(hashes.join(''), 'hex'));
  return { count: sections.length, dimensions };
}

export class SegmentVectors {
  /** The section of each vector, ascending. */
  readonly sections: Int32Array;
  /** Multiplies a vector's components to give a unit vector. */
  readonly scales: Float32Array;
  private readonly source: ValueSource;
  private readonly dimensions: number;
  private loadedMatrix?: VectorMatrix;

  constructor(source: ValueSource, { dimensions }: VectorsSummary) {
    this.source = source;
    this.dimensions = dimensions;
    // The copies are aligned, which stored values are not.
    this.sections = new Int32Array(new Uint8Array(source.read(SECTIONS_NAME)).buffer);
    this.scales = new Float32Array(new Uint8Array(source.read(SCALES_NAME)).buffer);
  }

  /** Every search reads the whole matrix, so it stays outside the cache, where a large one would be evicted each time. */
  get matrix(): VectorMatrix {
    if (this.loadedMatrix) return this.loadedMatrix;
    const matrix = new VectorMatrix(this.sections.length, this.dimensions);
    let row = 0;
    for (const components of this.iterateComponents()) matrix.setRow(row++, components);
    this.loadedMatrix = matrix;
    return matrix;
  }

  findByHash(hash: string): Int8Array | undefined {
    const indexByHash = this.source.getCached(
      HASHES_NAME,
      () => new Map(this.readHashes().map((storedHash, index) => [storedHash, index])),
      ({ size }) => size * HASH_ENTRY_BYTES,
    );
    const index = indexByHash.get(hash);
    return index === undefined ? undefined : this.getComponents(index);
  }

  /** Returns the vectors of the sections from `start` to `end` (exclusive). */
  listBySections(start: number, end: number): Int8Array[] {
    const { sections } = this;
    const vectors: Int8Array[] = [];
    const first = findLastAtMost(sections, start - 1) + 1;
    for (let index = first; sections[index] < end; index++) vectors.push(this.getComponents(index));
    return vectors;
  }

  *iterate(): Generator<StoredVector> {
    const hashes = this.readHashes();
    let index = 0;
    for (const components of this.iterateComponents()) {
      yield { section: this.sections[index], hash: hashes[index++], components };
    }
  }

  private *iterateComponents(): Generator<Int8Array> {
    for (let first = 0; first < this.sections.length; first += VECTORS_PER_PAGE) {
      const page = this.source.read(`${PAGE_NAME}${first / VECTORS_PER_PAGE}`);
      for (let row = 0; row * this.dimensions < page.length; row++) yield this.getRowView(page, row);
    }
  }

  private getComponents(index: number): Int8Array {
    const name = `${PAGE_NAME}${Math.floor(index / VECTORS_PER_PAGE)}`;
    const page = this.source.getCached(
      name,
      () => this.source.read(name),
      ({ length }) => length,
    );
    return this.getRowView(page, index % VECTORS_PER_PAGE);
  }

  private getRowView(page: Uint8Array, row: number): Int8Array {
    return new Int8Array(page.buffer, page.byteOffset + row * this.dimensions, this.dimensions);
  }

  private readHashes(): string[] {
    const bytes = Buffer.from(this.source.read(HASHES_NAME));
    return Array.from(this.sections, (_, i) => bytes.toString('hex', i * HASH_BYTES, (i + 1) * HASH_BYTES));
  }
}
