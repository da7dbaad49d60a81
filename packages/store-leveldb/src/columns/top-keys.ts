import { selectTopKeys } from '@termwise/query';
import type { SegmentCounts } from './segment-counts.ts';

/**
 * Returns the `limit` keys with the highest total counts, reading only the frequent keys of each segment. This is the
 * three-phase uniform threshold algorithm (Cao and Wang, 2004), with thresholds that follow the segments' sizes.
 * @param candidates By segment, the ids of the keys to consider, in the order of `getRankedKeyIds`.
 */
export function findTopKeys(segments: SegmentCounts[], candidates: ArrayLike<number>[], limit: number): string[] {
  if (limit === 0) return [];
  const getTotal = (key: string): number => segments.reduce((sum, segment) => sum + segment.getCount(key), 0);

  // Phase 1: the totals of any `limit` keys give a lower bound for the last of the top keys.
  const sample = new Map<string, number>();
  for (const [i, segment] of segments.entries()) addCounts(sample, segment, candidates[i], 1, limit);
  const sampleTotals = selectTopKeys(sample, 2 * limit).map(getTotal);
  const minTotal = sampleTotals.sort((a, b) => b - a)[limit - 1] ?? 1;

  // Phase 2: a key whose count is at most `slack` in every segment has a total below `minTotal`.
  const weights = segments.map(({ selectedCount }) => Math.sqrt(selectedCount));
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  const slacks = weights.map((weight) => Math.floor((minTotal - 1) * (weight / totalWeight)));
  const totalSlack = slacks.reduce((sum, slack) => sum + slack, 0);
  const partialSums = new Map<string, number>();
  for (const [i, segment] of segments.entries()) addCounts(partialSums, segment, candidates[i], slacks[i] + 1);
  if (totalSlack === 0) return selectTopKeys(partialSums, limit);

  // Phase 3: exact totals for the keys that can still reach `minTotal`.
  const totals = new Map<string, number>();
  for (const [key, sum] of partialSums) if (sum + totalSlack >= minTotal) totals.set(key, getTotal(key));
  return selectTopKeys(totals, limit);
}

/** Adds to `sums` the counts of the first `maxKeyCount` of `rankedKeyIds` that have at least `minCount`. */
function addCounts(
  sums: Map<string, number>,
  segment: SegmentCounts,
  rankedKeyIds: ArrayLike<number>,
  minCount: number,
  maxKeyCount = Number.POSITIVE_INFINITY,
): void {
  const { byKeyId, dictionary } = segment;
  const maxCounts = segment.getUnfilteredCounts().byKeyId;
  for (let i = 0, keyCount = 0; i < rankedKeyIds.length && keyCount < maxKeyCount; i++) {
    const keyId = rankedKeyIds[i];
    if (maxCounts[keyId] < minCount) break;
    if (byKeyId[keyId] < minCount) continue;
    const key = dictionary.keys[keyId];
    sums.set(key, (sums.get(key) ?? 0) + byKeyId[keyId]);
    keyCount++;
  }
}
