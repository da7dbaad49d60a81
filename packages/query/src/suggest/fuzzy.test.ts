import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Spellings } from '../../../index/src/segment/spellings.ts';
import { findFuzzyMatches } from './fuzzy.ts';

/** The recursive definition of the distance, as a reference implementation. */
function computeEditDistance(a, b) {
  if (!a || !b) return a.length + b.length;
  if (a[0] === b[0]) return computeEditDistance(a.slice(1), b.slice(1));
  const subproblems = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
  ];
  if (a[0] === b[1] && a[1] === b[0]) subproblems.push([a.slice(2), b.slice(2)]);
  return 1 + Math.min(...subproblems.map(([x, y]) => computeEditDistance(x, y)));
}

describe('findFuzzyMatches', () => {
  it('counts a transposition as one edit', () => {
    expect(findFuzzyMatches('wnig', 1, ['swing', 'wig', 'wing', 'wings'])).toEqual([
      { form: 'wig', distance: 1 },
      { form: 'wing', distance: 1 },
    ]);
  });

  it('equals a brute-force search', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c', 'я', '\uffff'), minLength: 1, maxLength: 5 });
    const checkAgainstBruteForce = (queryWord, distance, words) => {
      const forms = words.sort();
      const allDistances = forms.map((form) => ({ form, distance: computeEditDistance(queryWord, form) }));
      const candidates = new Spellings(forms).findCandidates(queryWord, distance).sort();
      expect(findFuzzyMatches(queryWord, distance, candidates)).toEqual(
        allDistances.filter((match) => match.distance <= distance),
      );
    };
    fc.assert(
      fc.property(word, fc.nat(2), fc.uniqueArray(word, { maxLength: 60, size: 'max' }), checkAgainstBruteForce),
      {
        seed: 5,
        numRuns: 500,
      },
    );
  });

  it('prefilters a large vocabulary to few candidates', () => {
    const forms = Array.from({ length: 50_000 }, (_, i) => (36 ** 4 + i * 1171).toString(36));
    const candidates = new Spellings(forms).findCandidates(forms[777], 1);
    expect(candidates).toContain(forms[777]);
    expect(candidates.length).toBeLessThan(1000);
  });
});
