import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectFirst, selectTopIndexes } from './selection.ts';

test('selection agrees with sorting', () => {
  const arbitraryScore = fc.oneof(fc.nat(3), fc.double({ min: 0, max: 9, noNaN: true }));
  const arbitraryScores = fc.array(arbitraryScore, { minLength: 1, maxLength: 300, size: 'max' });
  const property = fc.property(arbitraryScores, fc.nat(), (scores, seed) => {
    const k = 1 + (seed % scores.length);
    const expectedIndexes = [...scores.keys()].sort((a, b) => scores[b] - scores[a] || a - b).slice(0, k);
    expect(selectTopIndexes(Float64Array.from(scores), k)).toEqual(expectedIndexes);
    expect(selectFirst(scores, k, (a, b) => b - a)).toEqual(expectedIndexes.map((index) => scores[index]));
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
