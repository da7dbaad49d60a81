import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crossValidateTopics, leaveEachCollectionOut, tuneParameters } from './cross-validation.ts';
import { listCombinations, sampleGrid } from './parameter-search.ts';

const grid = { x: [0, 1, 2] };
const search = { grid, candidates: listCombinations(grid), selection: 'best' };
const createScores = (collection, scoresByCandidate) => ({
  collection,
  topics: scoresByCandidate[0].map((_, i) => `t${i}`),
  scores: scoresByCandidate.map((values) => [values]),
});

it("selects a fold's parameters regardless of the scores of its own topics", () => {
  const table = fc.array(fc.array(fc.nat(9), { minLength: 11, maxLength: 11 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(table, table, fc.nat(), (values, replacements, seed) => {
      const scores = createScores('c', values);
      const folds = crossValidateTopics(search, scores, 4, seed);
      expect(folds.flatMap(({ topics }) => topics).sort()).toEqual(scores.topics.toSorted());
      expect(folds.map(({ topics }) => topics.length)).toEqual([3, 3, 3, 2]);
      folds.forEach((fold, i) => {
        const changed = values.map((row, c) =>
          row.map((value, t) => (fold.topics.includes(`t${t}`) ? 100 * replacements[c][t] : value)),
        );
        expect(crossValidateTopics(search, createScores('c', changed), 4, seed)[i]).toEqual(fold);
      });
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('tunes each collection on the geometric mean of the others', () => {
  const collections = [
    createScores('a', [[0.9], [0.5], [0.1]]),
    createScores('b', [[0.01], [0.1], [0.2]]),
    createScores('c', [[0.1], [0.1], [0.4]]),
  ];
  // Without c, the arithmetic mean would select 0.
  expect(leaveEachCollectionOut(search, collections).map(({ parameters }) => parameters.x)).toEqual([2, 0, 1]);
});

it('samples ranges evenly, and selects the centroid of the top decile', () => {
  const ranges = { x: { min: 0, max: 2 }, n: { min: 1, max: 3, integer: true } };
  const candidates = sampleGrid(ranges, 300);
  for (const n of [1, 2, 3]) expect(candidates.filter((values) => values.n === n).length / 300).toBeCloseTo(1 / 3, 1);
  // The objective peaks at x = 0.5 and n = 3, except for one outlier.
  const scores = createScores(
    'c',
    candidates.map(({ x, n }, i) => [i === 0 ? 99 : n - Math.abs(x - 0.5) + 2]),
  );
  const tuneWithSelection = (selection) => tuneParameters({ grid: ranges, candidates, selection }, [scores]);
  expect(tuneWithSelection('best')).toEqual({ x: 0.83, n: 3 });
  expect(tuneWithSelection('centroid')).toEqual({ x: expect.closeTo(0.5, 1), n: 3 });
});
