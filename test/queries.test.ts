import { describe, expect, it } from 'vitest';
import { parseFilter } from '../dist/lib/index.js';
import { PAPERS } from './support/papers.ts';
import { createTempIndex } from './support/temp-index.ts';

const { index } = await createTempIndex();
// Two commits, so that every feature is tested across segments.
await index.add(PAPERS.slice(0, 2));
await index.add(PAPERS.slice(2));

const getRankedIds = async (query, options) => (await index.search(query, options)).hits.map(({ id }) => id);
const getMatchingIds = async (query, options) => (await getRankedIds(query, options)).sort().join(' ');

describe('query syntax', () => {
  it.each([
    ['boundary layer', 'heat layer stall'],
    ['"boundary layer"', 'layer stall'],
    ['"boundary layer" cork', 'layer stall'],
    ['is a "boundary layer" made of cork?', 'heat layer stall'],
    ['"layer boundary"', ''],
    ['"rotor wing"~1', ''],
    ['"rotor wing"~2', 'rotor'],
    ['"wings stall"', 'stall'],
    ['"stall a wing"', ''],
    ['+wing boundary', 'rotor stall'],
    ['wing -helicopter', 'stall'],
    ['layer -"boundary layer"', 'heat'],
    ['-boundary', 'chart rotor'],
    ['wing AND boundary', 'stall'],
    ['cork OR helicopter', 'heat rotor'],
    ['(cork OR slats OR rotor) AND layer', 'heat stall'],
    ['boundary AND NOT (cork OR slats)', 'layer'],
    ['wing AND zyxqwv', ''],
    ['title:stall', 'stall'],
    ['TITLE:(rotor heat)', 'heat rotor'],
    ['title:"boundary layer"', 'layer'],
    ['stall -title:stall', 'rotor'],
    ['tags:safety', 'heat stall'],
    ['glenn', 'heat'],
    ['navigati*', 'chart'],
    ['title:s*', 'heat stall'],
    ['helicoptre~', 'rotor'],
    ['hleicoptre~1', ''],
  ])('%s finds: %s', async (query, ids) => {
    expect(await getMatchingIds(query)).toBe(ids);
  });

  it('can be disabled', async () => {
    expect(await getMatchingIds('"cork wing" -helicopter', { syntax: false })).toBe('heat rotor stall');
  });

  it('accepts weighted terms instead of a string', async () => {
    const getTopId = async (cork, helicopter) =>
      (await getRankedIds(Object.entries({ cork, helicopter }).map(([term, weight]) => ({ term, weight }))))[0];
    expect([await getTopId(5, 1), await getTopId(1, 5)]).toEqual(['heat', 'rotor']);
  });
});

describe('filters, facets and sorting', () => {
  it.each([
    ['series=langley', 'rotor stall'],
    ['Series=Ames,Glenn', 'heat layer'],
    ['tags=wings', 'rotor stall'],
    ['pages>=12', 'heat layer rotor'],
    ['year=1960..1975', 'layer rotor'],
    ['date<=1975-12-31', 'layer rotor stall'],
    ['date>1975', 'heat'],
    ['date=1961-04', 'layer'],
    ['terms=boundary layer', 'layer stall'],
  ])('%s finds: %s', async (filter, ids) => {
    expect(await getMatchingIds('', { filters: parseFilter(filter) })).toBe(ids);
  });

  it('applies filters before selecting the top hits', async () => {
    expect(await getRankedIds('boundary layer', { limit: 1, filters: { year: { gt: 1980 } } })).toEqual(['heat']);
  });

  it('rejects an ambiguous date', async () => {
    await expect(index.search('wing', { filters: { date: '02/04/1961' } })).rejects.toThrow(/1961-02-04 or 1961-04-02/);
  });

  it('counts values over all matches, not only the returned hits', async () => {
    const { facets } = await index.search('stall OR cork', { limit: 1, facets: ['series', '$terms'] });
    expect(facets.series).toEqual([
      { value: 'Langley', count: 2 },
      { value: 'Glenn', count: 1 },
    ]);
    expect(facets.$terms.length).toBeGreaterThan(0);
    for (const { value, count } of facets.$terms) {
      expect(await getRankedIds('stall OR cork', { filters: { $terms: value } })).toHaveLength(count);
    }
  });

  it('sorts numbers and dates by value, with missing values last', async () => {
    expect(await getRankedIds('', { sort: 'pages' })).toEqual(['stall', 'rotor', 'layer', 'heat', 'chart']);
    expect(await getRankedIds('', { sort: '-date' })).toEqual(['heat', 'rotor', 'layer', 'stall', 'chart']);
  });

  it.each([undefined, 'series'])('paginates without gaps or duplicates, sorted by %s', async (sort) => {
    const pages = await Promise.all(
      [0, 3, 6].map((offset) => index.search('wing layer', { sort, offset, limit: 3, total: true })),
    );
    expect(pages.flatMap(({ hits }) => hits.map(({ id }) => id))).toEqual(await getRankedIds('wing layer', { sort }));
    expect(pages.map(({ total }) => total)).toEqual([4, 4, 4]);
  });
});

describe('synonyms, spelling, suggestions and highlights', () => {
  it('adds and replaces synonyms', async () => {
    expect(await getMatchingIds('choppers', { synonyms: 'chopper, helicopter' })).toBe('rotor');
    expect(await getMatchingIds('cork', { synonyms: 'cork => flat plate' })).toBe('layer');
    expect(await getMatchingIds('thermal guard', { synonyms: 'thermal guard, heat shield' })).toBe('heat');
  });

  it('suggests a correction, also for quoted text', async () => {
    expect(await index.search('Helicoptr')).toMatchObject({ hits: [{ id: 'rotor' }], didYouMean: 'Helicopter' });
    expect((await index.search('"bondary layer" 1959')).didYouMean).toBe('"boundary layer" 1959');
    expect((await index.search('wings 1959')).didYouMean).toBeUndefined();
  });

  it('completes index terms, and reflects additions and deletions', async () => {
    expect((await index.suggest('boundary la'))[0]).toEqual({ term: 'boundary layer', documents: 2 });
    await index.add([{ id: 'new', text: 'The zeppelin is an airship.' }]);
    expect(await index.suggest('zepp')).toEqual([{ term: 'zeppelin', documents: 1 }]);
    await index.delete(['new']);
    expect(await index.suggest('zepp')).toEqual([]);
  });

  it('highlights the matches in the title and the snippet', async () => {
    const [hit] = (await index.search('cafe coast*')).hits;
    expect(hit.highlights.map((span) => hit.snippet.slice(...span))).toEqual(['café']);
    expect(hit.titleHighlights).toEqual([[0, 7]]);
  });
});
