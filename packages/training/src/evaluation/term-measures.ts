/**
 * Measures of one document's ranked terms. A ranking is a list of booleans: true for the first match of a gold term.
 */

/** The recall levels of a curve: 0, 0.1 ... 1. */
export const RECALL_LEVELS = Array.from({ length: 11 }, (_, i) => i / 10);

/** Marks the stemmed terms that match a gold term. Each gold term matches at most once. */
export function judgeRanking(forms: Iterable<string>, gold: ReadonlyMap<string, number>): boolean[] {
  const seenGoldIds = new Set<number | undefined>([undefined]);
  return Array.from(forms, (form) => seenGoldIds.size < seenGoldIds.add(gold.get(form)).size);
}

export function countHits(hits: readonly boolean[]): number {
  return hits.filter(Boolean).length;
}

/** The harmonic mean of precision and recall over the first `depth` terms. */
export function computeF1(hits: readonly boolean[], depth: number, goldTermCount: number): number {
  const topHits = hits.slice(0, depth);
  return (2 * countHits(topHits)) / (topHits.length + goldTermCount);
}

/** The precision at the rank where each recall level is first reached, or 0 where it never is. */
export function computePrecisionCurve(hits: readonly boolean[], goldTermCount: number): number[] {
  const ranks = hits.flatMap((hit, i) => (hit ? [i + 1] : []));
  return RECALL_LEVELS.map((level) => {
    const requiredHits = Math.max(1, Math.ceil(level * goldTermCount - 1e-9));
    return requiredHits <= ranks.length ? requiredHits / ranks[requiredHits - 1] : 0;
  });
}

export function computeMean(values: readonly number[]): number {
  return values.length ? values.reduce((sum, value) => sum + value, 0) / values.length : 0;
}

export function computeMeanCurve(curves: readonly number[][]): number[] {
  return RECALL_LEVELS.map((_, level) => computeMean(curves.map((curve) => curve[level])));
}
