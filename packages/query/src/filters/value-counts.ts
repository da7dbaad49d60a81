import type { FacetCount } from '../options.ts';
import { selectFirst } from '../top-k/selection.ts';

/** Orders by descending count, then by value. */
export function compareCounts(a: FacetCount, b: FacetCount): number {
  return b.count - a.count || (a.value < b.value ? -1 : 1);
}

/** Returns the `limit` keys with the highest counts. Ties are broken by ascending key. */
export function selectTopKeys(counts: Iterable<[key: string, count: number]>, limit: number): string[] {
  return selectFirst(counts, limit, (a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([key]) => key);
}

/** Sums the counts of the spellings of one key ("Fiction", "fiction") under the most frequent spelling. */
export function mergeVariants(variants: FacetCount[]): FacetCount {
  if (variants.length === 1) return variants[0];
  const counts = new Map<string, number>();
  for (const { value, count } of variants) counts.set(value, (counts.get(value) ?? 0) + count);
  return { value: selectTopKeys(counts, 1)[0], count: variants.reduce((sum, { count }) => sum + count, 0) };
}
