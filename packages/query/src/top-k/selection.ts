/** Returns the first `k` items in the order of `compare`, without sorting the remainder. */
export function selectFirst<T>(items: Iterable<T>, k: number, compare: (a: T, b: T) => number): T[] {
  const retained: T[] = [];
  let threshold: T | undefined;
  for (const item of items) {
    if (threshold !== undefined && compare(item, threshold) >= 0) continue;
    if (retained.push(item) < 2 * k + 64) continue;
    retained.sort(compare).length = k;
    threshold = retained[k - 1];
  }
  return retained.sort(compare).slice(0, k);
}

/** Larger buckets use a comparison sort, so that many equal scores do not take quadratic time. */
const MAX_INSERTION_SORT_LENGTH = 24;
/** Allocating a typed array takes longer than sorting a few scores. */
const reusableBuckets = new Int32Array(8192);

/**
 * Returns the indexes of the `k` highest scores in descending order. Uses a bucket sort, which is several times faster
 * than `Array.sort` with a comparator.
 * @param breakTie Compares two indexes with equal scores. Default: ascending index.
 */
export function selectTopIndexes(
  scores: ArrayLike<number>,
  k: number,
  breakTie = (a: number, b: number): number => a - b,
): number[] {
  const { length } = scores;
  let maxScore = 0;
  let minScore = Number.POSITIVE_INFINITY;
  for (let i = 0; i < length; i++) {
    if (scores[i] > maxScore) maxScore = scores[i];
    if (scores[i] < minScore) minScore = scores[i];
  }
  const bucketCount = 3 * length;
  const scale = Math.min((bucketCount - 1) / (maxScore - minScore), Number.MAX_VALUE);
  const bucketEnds = (bucketCount < reusableBuckets.length ? reusableBuckets : new Int32Array(bucketCount + 1)).fill(
    0,
    0,
    bucketCount + 1,
  );
  for (let i = 0; i < length; i++) bucketEnds[(((maxScore - scores[i]) * scale) | 0) + 1]++;
  for (let bucket = 1; bucket < bucketCount; bucket++) bucketEnds[bucket] += bucketEnds[bucket - 1];
  const order = new Array<number>(length).fill(0);
  for (let i = 0; i < length; i++) order[bucketEnds[((maxScore - scores[i]) * scale) | 0]++] = i;

  const compare = (a: number, b: number): number => scores[b] - scores[a] || breakTie(a, b);
  for (let start = 0, end = 0; start < length && start < k; start = end) {
    end = bucketEnds[((maxScore - scores[order[start]]) * scale) | 0];
    if (end - start > MAX_INSERTION_SORT_LENGTH) {
      for (const [i, scoreIndex] of selectFirst(order.slice(start, end), k - start, compare).entries())
        order[start + i] = scoreIndex;
      continue;
    }
    for (let i = start + 1; i < end; i++) {
      const scoreIndex = order[i];
      let insertionIndex = i;
      for (; insertionIndex > start && compare(scoreIndex, order[insertionIndex - 1]) < 0; insertionIndex--)
        order[insertionIndex] = order[insertionIndex - 1];
      order[insertionIndex] = scoreIndex;
    }
  }
  order.length = Math.min(k, length);
  return order;
}
