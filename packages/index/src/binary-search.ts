/** Returns the last index from `start` to `end` (exclusive) whose element is at most `key`, or `start - 1`. */
export function findLastAtMost<T extends number | string>(
  sorted: ArrayLike<T>,
  key: T,
  start = 0,
  end = sorted.length,
): number {
  let low = start;
  for (let high = end; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= key) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
