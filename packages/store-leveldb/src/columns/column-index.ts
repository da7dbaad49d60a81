import type { Column, IndexReader, Segment } from '@termwise/index';
import { type DateOrder, getSortKey } from '@termwise/query';
import { KeyDictionary } from './key-dictionary.ts';
import { buildPointIndex, findPartitionPoint, getPointIndexBytes, type PointIndex } from './point-index.ts';

/** A column inverted: the value with ordinal `n` occurs in `docs[starts[n]]` up to `docs[starts[n + 1]]`. */
export interface ValuePostings {
  starts: Int32Array;
  docs: Int32Array;
}

/**
 * The search structures of one segment's column. Each is built on first use and cached by segment in the index's cache,
 * so the first search after a commit builds only those of the new segments. An instance lives for one operation.
 */
export class ColumnIndex {
  readonly column: Column;
  /** The reader's number for the segment's first document. */
  readonly base: number;
  readonly documentCount: number;
  private readonly segment: Segment;
  private readonly field: string;
  /** Retained so that an eviction cannot make one operation build a structure twice. */
  private readonly structures = new Map<string, object>();

  private constructor(segment: Segment, field: string, column: Column, base: number) {
    this.segment = segment;
    this.field = field;
    this.column = column;
    this.base = base;
    this.documentCount = segment.documentCount;
  }

  /** Returns one for each segment that has `field`. */
  static list({ segments, bases }: IndexReader, field: string): ColumnIndex[] {
    return segments.flatMap(({ segment }, i) => {
      const column = segment.readColumn(field);
      return column ? [new ColumnIndex(segment, field, column, bases[i])] : [];
    });
  }

  getCached<T extends { byteLength: number }>(name: string, compute: () => T): T;
  getCached<T extends object>(name: string, compute: () => T, getBytes: (value: T) => number): T;
  getCached<T extends { byteLength: number }>(name: string, compute: () => T, getBytes = getByteLength): T {
    const structure =
      this.structures.get(name) ?? this.segment.source.getCached(`${name}\n${this.field}`, compute, getBytes);
    this.structures.set(name, structure);
    return structure as T;
  }

  getDictionary(): KeyDictionary {
    return this.getCached('keys', () => new KeyDictionary(this.field, this.column.values));
  }

  getPointIndex(): PointIndex {
    return this.getCached('points', () => buildPointIndex(this.field, this.column.values), getPointIndexBytes);
  }

  getPostings(): ValuePostings {
    return this.getCached(
      'value postings',
      () => invertColumn(this.column),
      ({ starts, docs }) => starts.byteLength + docs.byteLength,
    );
  }

  /** Returns the ids of the keys from `start` up to but excluding `end`, in ascending order of key. */
  findKeyRange(start: string, end: string): Int32Array {
    const { keys } = this.getDictionary();
    const keyIds = this.getCached(
      'sorted keys',
      () => new Int32Array([...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : 1))),
    );
    const findOffset = (bound: string): number => findPartitionPoint(keyIds.length, (i) => keys[keyIds[i]] < bound);
    return keyIds.subarray(findOffset(start), findOffset(end));
  }

  /** Returns the result of `getSortKey` for each ordinal. */
  getSortKeys(dateOrder: DateOrder): Float64Array {
    return this.getCached(`${dateOrder} sort keys`, () => {
      const sortKeys = new Float64Array(this.column.values.length).fill(Number.POSITIVE_INFINITY);
      for (const axis of ['number', 'time', dateOrder] as const) {
        const { points = [], ordinals = [] } = this.getPointIndex().get(axis) ?? {};
        for (let i = 0; i < points.length; i++) sortKeys[ordinals[i]] = getSortKey({ [axis]: points[i] }, dateOrder);
      }
      return sortKeys;
    });
  }
}

function getByteLength({ byteLength }: { byteLength: number }): number {
  return byteLength;
}

function invertColumn({ values, starts: rowStarts, ordinals }: Column): ValuePostings {
  const starts = new Int32Array(values.length + 1);
  for (let row = 0; row < ordinals.length; row++) starts[ordinals[row] + 1]++;
  for (let ordinal = 0; ordinal < values.length; ordinal++) starts[ordinal + 1] += starts[ordinal];
  const offsets = starts.slice();
  const docs = new Int32Array(ordinals.length);
  for (let doc = 0, row = 0; row < ordinals.length; row++) {
    while (rowStarts[doc + 1] <= row) doc++;
    docs[offsets[ordinals[row]]++] = doc;
  }
  return { starts, docs };
}
