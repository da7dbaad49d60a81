import { foldText } from '@termwise/ingest';
import { describe, expect, it } from 'vitest';
import { loadSuggesterFactory, parsePrefixes, selectLookupPrefix } from './suggester.ts';

const terms = [
  'boundary layer',
  'layer',
  'laminar boundary layer',
  'bound',
  'crème brûlée',
  'C++',
  'C#',
  'Boeing 747',
  'Boeing 737',
  'Python 3.12',
  'bookkeeping',
  'water-cooled engine',
  '图书馆',
  'constructor',
];
const keys = terms.map(foldText);
const createSuggester = await loadSuggesterFactory();

describe('Suggester', () => {
  it.each([
    ['bound', ['boundary layer', 'laminar boundary layer', 'bound']],
    ['bound ', ['bound']],
    ['boundary b', []],
    ['Boundary la', ['boundary layer', 'laminar boundary layer']],
    ['lay', ['boundary layer', 'layer', 'laminar boundary layer']],
    ['brule', ['crème brûlée']],
    ['c+', ['C++']],
    ['boeing 74', ['Boeing 747']],
    ['3.1', ['Python 3.12']],
    ['bookk', ['bookkeeping']],
    ['water coo', ['water-cooled engine']],
    ['图书', ['图书馆']],
    ['constructor', ['constructor']],
    ['bok', []],
    ['__proto__', []],
  ])('completes %j', (input, expected) => {
    const prefixes = parsePrefixes(input);
    const ids = createSuggester(keys, [...keys.keys()].reverse(), selectLookupPrefix(prefixes)[0]).findMatches(
      keys,
      prefixes,
    );
    expect(ids.map((id) => terms[id])).toEqual(expected.toReversed());
  });
});
