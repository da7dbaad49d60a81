import { expect, it } from 'vitest';
import { correctPValues, runPairedTTest, runRandomizationTest } from './significance.ts';

// The expected values are SciPy's, from ttest_1samp and permutation_test.
const differences = [0.1, 0.41, -0.24, 0, 0.25, 0.7, 0.6, -0.02, 0.09, 0.25];
const manyDifferences = Array.from({ length: 5000 }, (_, i) => Math.sin(i) + 0.02);

it.each([
  [2, 0.34770043328800215],
  [3, 0.6789125393238176],
  [4, 0.6505675371461542],
  [9, 0.07517523827114785],
  [10, 0.044976221402542066],
])('computes the t-test p-value for %i topics', async (n, p) => {
  expect(await runPairedTTest(differences.slice(0, n))).toBeCloseTo(p, 12);
});

it('enumerates every sign assignment for few topics', async () => {
  expect(await runRandomizationTest(differences, 100_000, 1)).toBe(0.046875);
});

it('samples deterministically for large topic sets, and agrees with the t-test', async () => {
  expect(await runPairedTTest(manyDifferences)).toBeCloseTo(0.04288664996095711, 10);
  const [p, sameSeedP, otherSeedP] = await Promise.all(
    [1, 1, 2].map((seed) => runRandomizationTest(manyDifferences, 20_000, seed)),
  );
  expect(p).toBeCloseTo(0.0429, 2);
  expect(sameSeedP).toBe(p);
  expect(otherSeedP).not.toBe(p);
});

it('returns p = 1 for identical runs and for a single topic', async () => {
  expect([
    await runPairedTTest([0, 0, 0]),
    await runPairedTTest([0.5]),
    await runRandomizationTest([0, 0], 100, 1),
  ]).toEqual([1, 1, 1]);
});

it('applies the Holm and Bonferroni corrections', () => {
  const pValues = [0.25, 0.0625, 0.078125, 0.75];
  expect(correctPValues(pValues, 'holm')).toEqual([0.5, 0.25, 0.25, 0.75]);
  expect(correctPValues(pValues, 'bonferroni')).toEqual([1, 0.25, 0.3125, 1]);
});
