/** Two-sided tests on paired per-topic score differences. Each returns a p-value. */
import { computeMean, sum } from '../arithmetic.ts';

export type Correction = 'holm' | 'bonferroni' | 'none';

/** A difference smaller than this is floating-point error, and counts as a tie. */
export const TIE_TOLERANCE = 1e-10;

/** Student's paired t-test. */
export async function runPairedTTest(differences: number[]): Promise<number> {
  const count = differences.length;
  const mean = computeMean(differences);
  if (count < 2 || Math.abs(mean) < TIE_TOLERANCE) return 1;
  const variance = sum(differences.map((difference) => (difference - mean) ** 2)) / (count - 1);
  if (variance === 0) return 0;
  const { default: jStat } = await import('jstat');
  return 2 * jStat.studentt.cdf(-Math.abs(mean) / Math.sqrt(variance / count), count - 1);
}

/**
 * Fisher's randomization test: the fraction of sign assignments whose absolute sum is at least the observed one. It is
 * exact if `trials` covers every assignment. One random byte signs eight topics, through a table of their 256 sums.
 */
export async function runRandomizationTest(differences: number[], trials: number, seed: number): Promise<number> {
  const { createHash } = await import('node:crypto');
  const nonZero = differences.filter((difference) => Math.abs(difference) > TIE_TOLERANCE);
  const isExact = 2 ** nonZero.length <= trials;
  const sums = new Float64Array(isExact ? 2 ** nonZero.length : trials);
  for (let start = 0; start < nonZero.length; start += 8) {
    const block = nonZero.slice(start, start + 8);
    const sumsBySignMask = Float64Array.from({ length: 256 }, (_, signMask) =>
      sum(block.map((difference, i) => ((signMask >> i) & 1 ? -difference : difference))),
    );
    const signMasks = isExact
      ? new Uint8Array(sums.length).map((_, trial) => trial >> start)
      : createHash('shake128', { outputLength: trials }).update(`${seed} ${start}`).digest();
    for (let trial = 0; trial < sums.length; trial++) sums[trial] += sumsBySignMask[signMasks[trial]];
  }
  const observed = Math.abs(sum(nonZero)) - TIE_TOLERANCE;
  const extremeCount = sums.filter((total) => Math.abs(total) >= observed).length;
  // A sampled test includes the observed assignment, so that its p-value is never 0.
  return isExact ? extremeCount / sums.length : (extremeCount + 1) / (trials + 1);
}

/** Adjusts p-values to control the family-wise error rate. */
export function correctPValues(pValues: number[], correction: Correction): number[] {
  if (correction === 'none') return pValues;
  const ascending = pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p);
  const adjusted: number[] = [];
  let runningMax = 0;
  ascending.forEach(({ p, index }, rank) => {
    runningMax = Math.max(runningMax, p * (pValues.length - (correction === 'holm' ? rank : 0)));
    adjusted[index] = Math.min(1, runningMax);
  });
  return adjusted;
}
