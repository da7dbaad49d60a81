import { Analyzer, loadModels } from '@termwise/ingest';
import { describe, expect, it } from 'vitest';
import { parseSynonyms } from './synonyms.ts';

const analyzer = new Analyzer(await loadModels(), 'en');
const findSynonyms = (rules, query) =>
  parseSynonyms(rules, analyzer).find(query.split(' ').map((word) => analyzer.stem(word)));

describe('synonyms', () => {
  it('expands a term to its equivalents, in any inflection', () => {
    expect(findSynonyms('Sofa, couch, settee', 'red sofas')).toEqual([
      { from: 1, to: 2, alternatives: ['couch', 'settee'], replaces: false },
    ]);
  });

  it('replaces in one direction, and retains a term that is on both sides', () => {
    expect(findSynonyms('colour, hue => color', 'hue color')).toEqual([
      { from: 0, to: 1, alternatives: ['color'], replaces: true },
    ]);
    expect(findSynonyms('tv => tv, television', 'tv')).toEqual([
      { from: 0, to: 1, alternatives: ['television'], replaces: false },
    ]);
  });

  it('matches the longest term, and merges its rules', () => {
    const rules = 'heart, core\nattack, raid\nheart attack => infarction\nheart-attack => MI';
    expect(findSynonyms(rules, 'heart attack heart')).toEqual([
      { from: 0, to: 2, alternatives: ['infarction', 'MI'], replaces: true },
      { from: 2, to: 3, alternatives: ['core'], replaces: false },
    ]);
  });

  it('parses comments, escapes, a byte order mark and CRLF', () => {
    const rules = '\ufeff# sharp, flat\r\n\r\nsharp , C#, a\\,b, x\\=>y,\r\n';
    expect(findSynonyms(rules, 'sharp')[0].alternatives).toEqual(['C#', 'a,b', 'x=>y']);
  });

  it.each([
    ['a => b => c', /line 2: there is more than one "=>"/],
    ['=> b', /line 2: a side of "=>" is empty/],
    ['a, ???', /line 2: "\?\?\?" has no word/],
    ['sofa; couch', /line 2: .* Put commas/],
    ['sofa\tcouch', /line 2: .* Put commas/],
  ])('reports the line and the cause for %j', (rule, message) => {
    expect(() => parseSynonyms(`# rules\n${rule}`, analyzer)).toThrow(message);
  });
});
