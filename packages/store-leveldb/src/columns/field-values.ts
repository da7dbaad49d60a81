import type { IndexReader } from '@termwise/index';
import { compareText, type FieldSort, type FieldValue, isSortedByText } from '@termwise/query';
import { ColumnIndex } from './column-index.ts';
import { findPartitionPoint } from './point-index.ts';

/**
 * Returns a comparator of the documents in `candidates`, which are in ascending order. A multi-valued field uses its
 * first value in sort order; missing sorts last.
 */
export function createFieldComparator(
  reader: IndexReader,
  { field, descending, dateOrder }: FieldSort,
  candidates: Int32Array,
): (a: number, b: number) => number {
  const sign = descending ? -1 : 1;
  const compareKeys = (x: number, y: number, xText: string, yText: string): number =>
    sign * (x !== y ? (x < y ? -1 : 1) : isSortedByText(x) && xText !== yText ? compareText(xText, yText) : 0);
  // NaN marks a document without a value.
  const docKeys = new Float64Array(reader.size).fill(Number.NaN);
  const docTexts = new Array<string>(reader.size);
  for (const index of ColumnIndex.list(reader, field)) {
    const { base, documentCount, column } = index;
    const sortKeys = index.getSortKeys(dateOrder);
    const dictionary = hasTextValues(index) ? index.getDictionary() : undefined;
    const first = findPartitionPoint(candidates.length, (i) => candidates[i] < base);
    for (let i = first; i < candidates.length && candidates[i] < base + documentCount; i++) {
      const doc = candidates[i];
      for (let row = column.starts[doc - base]; row < column.starts[doc - base + 1]; row++) {
        const ordinal = column.ordinals[row];
        const text = dictionary ? dictionary.keys[dictionary.keyIds[ordinal]] : '';
        if (!Number.isNaN(docKeys[doc]) && compareKeys(sortKeys[ordinal], docKeys[doc], text, docTexts[doc]) >= 0)
          continue;
        docKeys[doc] = sortKeys[ordinal];
        docTexts[doc] = text;
      }
    }
  }
  return (a, b) =>
    Number.isNaN(docKeys[a]) || Number.isNaN(docKeys[b])
      ? Number(Number.isNaN(docKeys[a])) - Number(Number.isNaN(docKeys[b]))
      : compareKeys(docKeys[a], docKeys[b], docTexts[a], docTexts[b]);
}

export function getDocValues(reader: IndexReader, field: string, doc: number): FieldValue[] {
  const segmentIndex = reader.findSegmentIndex(doc);
  const column = reader.segments[segmentIndex].segment.readColumn(field);
  if (!column) return [];
  const localDoc = doc - reader.bases[segmentIndex];
  const ordinals = column.ordinals.subarray(column.starts[localDoc], column.starts[localDoc + 1]);
  return Array.from(ordinals, (ordinal) => column.values[ordinal]);
}

function hasTextValues(index: ColumnIndex): boolean {
  const pointIndex = index.getPointIndex();
  const numbers = pointIndex.get('number')?.points;
  return pointIndex.has('text') || (!!numbers && [numbers[0], numbers[numbers.length - 1]].some(isSortedByText));
}
