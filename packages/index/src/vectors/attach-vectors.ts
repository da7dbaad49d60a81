import { IndexCache } from '../cache.ts';
import { Segment, writeSummary } from '../segment/segment.ts';
import type { BuiltSegment } from '../segment/segment-builder.ts';
import { type ValueSink, ValueSource } from '../segment/values.ts';
import { type StoredVector, writeVectors } from './segment-vectors.ts';

/**
 * Returns `built` with vectors. Segments are built by workers, which run no model.
 * @param computeVectors Returns the vectors of `segment`, a view of `built`, ordered by section.
 */
export async function attachVectors(
  built: BuiltSegment,
  computeVectors: (segment: Segment) => Promise<StoredVector[]>,
): Promise<BuiltSegment> {
  const values = new Map(built.values.map(({ name, value }) => [name, value]));
  const source = new ValueSource((name) => values.get(name) as Uint8Array, new IndexCache());
  const segment = new Segment(source, built.documentCount, built.sectionCount);
  const sink: ValueSink = (name, value) => values.set(name, value);
  const steps = writeVectors(await computeVectors(segment), sink);
  let step = steps.next();
  while (!step.done) step = steps.next();
  writeSummary({ ...segment.summary, vectors: step.value }, sink);
  const sortedValues = Array.from(values, ([name, value]) => ({ name, value }));
  return { ...built, values: sortedValues.sort((a, b) => (a.name < b.name ? -1 : 1)) };
}
