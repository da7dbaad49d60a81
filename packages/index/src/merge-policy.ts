import type { LiveSegment } from './index-reader.ts';

const SEGMENTS_PER_TIER = 8;
const LOWEST_TIER_BYTES = 32_000;
/** From this size, a merge takes seconds, so it waits for more segments. */
const LARGE_SEGMENT_BYTES = 16_000_000;
const LARGE_SEGMENTS_PER_MERGE = 10;
/** A merge holds its segments' ids, forms and columns in memory, so this bounds it. */
const MAX_SEGMENT_BYTES = 256_000_000;

function estimateLiveBytes({ entry }: LiveSegment): number {
  return entry.bytes * (1 - entry.deleted / entry.documents);
}

/** Returns the next segments to merge: a full tier of similar sizes, or one segment that is half deleted. */
export function findMerge(segments: readonly LiveSegment[]): LiveSegment[] | undefined {
  const tiers: LiveSegment[][] = [];
  for (const segment of segments) {
    const bytes = estimateLiveBytes(segment);
    if (bytes >= LARGE_SEGMENT_BYTES) continue;
    const tier = Math.max(0, Math.ceil(Math.log(bytes / LOWEST_TIER_BYTES) / Math.log(SEGMENTS_PER_TIER)));
    tiers[tier] ??= [];
    if (tiers[tier].push(segment) === SEGMENTS_PER_TIER) return tiers[tier];
  }
  // A segment of over half the maximum size is not worth rewriting.
  const largeSegments = segments.filter((segment) => {
    const bytes = estimateLiveBytes(segment);
    return bytes >= LARGE_SEGMENT_BYTES && bytes <= MAX_SEGMENT_BYTES / 2;
  });
  if (largeSegments.length >= LARGE_SEGMENTS_PER_MERGE) return findForcedMerges(largeSegments)[0];
  const mostlyDeleted = segments.find(({ entry }) => entry.deleted * 2 > entry.documents);
  return mostlyDeleted && [mostlyDeleted];
}

/** Returns the merges that leave no deleted document, and as few segments as `MAX_SEGMENT_BYTES` allows. */
export function findForcedMerges(segments: readonly LiveSegment[]): LiveSegment[][] {
  const groups: LiveSegment[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const segment of segments.toSorted((a, b) => estimateLiveBytes(a) - estimateLiveBytes(b))) {
    if (bytes + estimateLiveBytes(segment) > MAX_SEGMENT_BYTES) {
      groups.push([]);
      bytes = 0;
    }
    groups[groups.length - 1].push(segment);
    bytes += estimateLiveBytes(segment);
  }
  return groups.filter((group) => group.length > 1 || group[0].entry.deleted > 0);
}
