import { expect, test } from 'vitest';
import { findForcedMerges, findMerge } from './merge-policy.ts';

const createSegment = (bytes, documents = 10, deleted = 0) => ({ entry: { bytes, documents, deleted } });

test('many small additions leave few segments, and rewrite each byte only a few times', () => {
  let segments = [];
  let [maxSegmentCount, rewritten] = [0, 0];
  for (let i = 0; i < 20_000; i++) {
    segments.push(createSegment(2000));
    for (let group = findMerge(segments); group; group = findMerge(segments)) {
      const bytes = group.reduce((sum, { entry }) => sum + entry.bytes, 0);
      segments = [...segments.filter((other) => !group.includes(other)), createSegment(bytes)];
      rewritten += bytes;
    }
    maxSegmentCount = Math.max(maxSegmentCount, segments.length);
  }
  expect(maxSegmentCount).toBeLessThan(32);
  expect(rewritten / (20_000 * 2000)).toBeLessThan(8);
});

test('large segments are merged once there are ten, up to the size limit', () => {
  const segments = Array.from({ length: 20 }, () => createSegment(25e6));
  expect(findMerge([createSegment(200e6), ...segments.slice(0, 9)])).toBeUndefined();
  expect(findMerge([createSegment(200e6), ...segments])).toEqual(segments.slice(0, 10));
});

test('a segment that is mostly deleted is rewritten by itself', () => {
  const mostlyDeleted = createSegment(100e6, 10, 6);
  expect(findMerge([createSegment(100e6, 10, 5), mostlyDeleted])).toEqual([mostlyDeleted]);
});

test('a forced merge groups segments up to the size limit, and rewrites a large segment only to drop documents', () => {
  const [small, medium, large, largeWithDeletions] = [
    createSegment(1e3),
    createSegment(50e6),
    createSegment(250e6),
    createSegment(300e6, 10, 1),
  ];
  expect(findForcedMerges([large, medium, largeWithDeletions, small])).toEqual([[small, medium], [largeWithDeletions]]);
  expect(findForcedMerges([])).toEqual([]);
});
