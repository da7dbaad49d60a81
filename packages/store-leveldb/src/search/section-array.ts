import type { IndexCache, IndexReader } from '@termwise/index';

/** The unused elements of a buffer, into which small commits are appended. */
const EXTRA_CAPACITY = 4096;

interface SharedBuffer {
  values: Int32Array;
  segmentIds: number[];
}

/**
 * Returns an array with an element for each section of `reader`. A commit that only appends segments shares the
 * previous commit's buffer, so it costs nothing for the sections that both have.
 * @param fill Writes the elements of one segment into `values`, from that segment's section base.
 */
export function getSectionArray(
  cache: IndexCache,
  key: string,
  reader: IndexReader,
  fill: (values: Int32Array, segmentIndex: number) => void,
): Int32Array {
  const segmentIds = reader.segments.map(({ segment }) => segment.source.id);
  const previous = cache.get<SharedBuffer>(key);
  let sharedCount = 0;
  while (sharedCount < segmentIds.length && previous?.segmentIds[sharedCount] === segmentIds[sharedCount])
    sharedCount++;

  const isAppendable = previous?.segmentIds.length === sharedCount && previous.values.length >= reader.sectionSize;
  const values = isAppendable ? previous.values : new Int32Array(reader.sectionSize + EXTRA_CAPACITY);
  if (previous && !isAppendable)
    values.set(previous.values.subarray(0, reader.sectionBases[sharedCount] ?? reader.sectionSize));
  for (let i = sharedCount; i < segmentIds.length; i++) fill(values, i);
  cache.set(key, { values, segmentIds }, values.byteLength);
  return values.subarray(0, reader.sectionSize);
}
