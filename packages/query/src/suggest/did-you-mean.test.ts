import { Analyzer, loadModels } from '@termwise/ingest';
import { describe, expect, it } from 'vitest';
import { correctSpelling } from './did-you-mean.ts';
import { findFuzzyMatches } from './fuzzy.ts';

const analyzer = new Analyzer(await loadModels(), 'en');
const counts = new Map(
  Object.entries({ 5581: 1, boundary: 9, cooled: 2, later: 2, layer: 7, tile: 1, water: 3, wheat: 1, wing: 4 }),
);
const forms = [...counts.keys()].sort();
const source = {
  getDocumentFrequencies: async (queryForms) =>
    queryForms.map((form) => forms.filter((indexedForm) => analyzer.stem(indexedForm) === analyzer.stem(form)).length),
  findSimilarForms: async (word, distance) =>
    findFuzzyMatches(word, distance, forms).map((match) => ({
      ...match,
      documents: counts.get(match.form),
    })),
};

describe('correctSpelling', () => {
  it.each([
    ['bondary laxer', 'boundary layer'],
    ['What is a Bondry LAYR?', 'What is a Boundary LAYER?'],
    ['😀 +title:wnig AND "bondary layer"~2', '😀 +title:wing AND "boundary layer"~2'],
    ['watter-cooled zyxqwv', 'water-cooled zyxqwv'],
  ])('corrects %s and preserves the remaining text', async (query, expected) => {
    expect(await correctSpelling(query, analyzer, source)).toBe(expected);
  });

  it.each([
    '',
    'wings',
    'later',
    'what',
    '5582',
    'wing2',
    'boundar*',
    'bondary~',
    'title:wing',
    'tom@watter.example',
    'zyxqwv',
  ])('returns undefined for %j', async (query) => {
    expect(await correctSpelling(query, analyzer, source)).toBeUndefined();
  });

  it('bounds the number of lookups for a long query', async () => {
    let lookupCount = 0;
    const query = Array.from(
      { length: 10_000 },
      (_, i) => `zq${[...String(i)].map((digit) => 'abcdefghij'[digit]).join('')}`,
    ).join(' ');
    await correctSpelling(query, analyzer, { ...source, findSimilarForms: async () => ++lookupCount && [] });
    expect(lookupCount).toBeLessThanOrEqual(16);
  });
});
