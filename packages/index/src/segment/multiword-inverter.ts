import { ensureCapacity } from '../bytes.ts';
import { computeMultiwordKey, hashStem } from '../hashing.ts';
import { MultiwordWriter } from './multiword-postings.ts';
import type { ValueSink } from './values.ts';
import { encodeTagWeight, toTagWeightUnits } from './weight-codes.ts';
import type { Lexicon } from './word-inverter.ts';

/** A row is the low and high halves of the key, the section, and the field with the tag weight. */
const ROW_WIDTH = 4;
const HALF_KEY_RANGE = 2 ** 24;

/** Turns multi-word terms in reading order into postings, with a log and a radix sort. */
export class MultiwordInverter {
  private readonly lexicon: Lexicon;
  private stemHashes: Int32Array = new Int32Array(0);
  private hashedStemCount = 0;
  private rows: Int32Array = new Int32Array(ROW_WIDTH * 64);
  private bufferRows: Int32Array = new Int32Array(0);
  private length = 0;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  /** Adds the term whose stem ids are `stems[from]` up to `stems[to]`. */
  add(stems: Int32Array, from: number, to: number, section: number, field: number, tagWeight: number): void {
    if (this.hashedStemCount < this.lexicon.stems.length) this.hashNewStems();
    const key = computeMultiwordKey(this.stemHashes, stems, from, to);
    if (this.length === this.rows.length) this.rows = ensureCapacity(this.rows, this.length + ROW_WIDTH);
    const { rows, length } = this;
    rows[length + 1] = key / HALF_KEY_RANGE;
    rows[length] = key - rows[length + 1] * HALF_KEY_RANGE;
    rows[length + 2] = section;
    rows[length + 3] = (field << 15) | toTagWeightUnits(tagWeight);
    this.length += ROW_WIDTH;
  }

  finish(sink: ValueSink): void {
    const { rows } = this;
    if (this.bufferRows.length < this.length) this.bufferRows = new Int32Array(rows.length);
    sortByKey(rows, this.bufferRows, this.length);
    const writer = new MultiwordWriter(sink);
    for (let first = 0, offset = 0; first < this.length; first = offset) {
      const field = rows[first + 3] >>> 15;
      let units = 0;
      do {
        units += rows[offset + 3] & 0x7fff;
        offset += ROW_WIDTH;
      } while (
        offset < this.length &&
        rows[offset] === rows[first] &&
        rows[offset + 1] === rows[first + 1] &&
        rows[offset + 2] === rows[first + 2] &&
        rows[offset + 3] >>> 15 === field
      );
      const frequency = (offset - first) / ROW_WIDTH;
      const key = rows[first + 1] * HALF_KEY_RANGE + rows[first];
      writer.add(key, rows[first + 2], field, frequency, encodeTagWeight(units, frequency));
    }
    writer.finish();
    this.length = this.hashedStemCount = 0;
  }

  private hashNewStems(): void {
    const { stems } = this.lexicon;
    this.stemHashes = ensureCapacity(this.stemHashes, 2 * stems.length);
    for (; this.hashedStemCount < stems.length; this.hashedStemCount++) {
      hashStem(stems[this.hashedStemCount], this.stemHashes, this.hashedStemCount);
    }
  }
}

/** Least significant digit first, twelve bits at a time. It is stable, so sections stay in order under each key. */
function sortByKey(rows: Int32Array, buffer: Int32Array, length: number): void {
  let source = rows;
  let target = buffer;
  for (let digit = 0; digit < 4; digit++) {
    const half = digit >>> 1;
    const shift = (digit & 1) * 12;
    const starts = new Int32Array(4097);
    for (let offset = 0; offset < length; offset += ROW_WIDTH)
      starts[((source[offset + half] >>> shift) & 4095) + 1] += ROW_WIDTH;
    for (let bucket = 1; bucket < 4096; bucket++) starts[bucket] += starts[bucket - 1];
    for (let offset = 0; offset < length; offset += ROW_WIDTH) {
      const bucket = (source[offset + half] >>> shift) & 4095;
      const to = starts[bucket];
      starts[bucket] += ROW_WIDTH;
      target[to] = source[offset];
      target[to + 1] = source[offset + 1];
      target[to + 2] = source[offset + 2];
      target[to + 3] = source[offset + 3];
    }
    [source, target] = [target, source];
  }
}
