import { describe, expect, it } from 'vitest';
import { createValueDocuments, filterIds, listBackends } from './support/backends.ts';

const listBuckets = ({ buckets }) => buckets.map(({ label, count }) => `${label}: ${count}`);

describe.each(listBackends('facets'))('facets on $name', ({ createIndex }) => {
  it('counts a document once for a value, and reports how many values are omitted', async () => {
    const documents = createValueDocuments('tag', [['Fiction', 'fiction'], 'fiction', 'Fiction', ['a', 'b', 'B'], 'c']);
    const index = await createIndex(documents.slice(0, 2), documents.slice(2));
    expect(await index.search('wing', { facets: ['tag'], facetLimit: 2 })).toMatchObject({
      facets: {
        tag: [
          { value: 'Fiction', count: 3 },
          { value: 'a', count: 1 },
        ],
      },
      omittedFacetValues: { tag: 2 },
    });
    await index.add([{ id: 'many', text: 'wing', tag: Array.from({ length: 1500 }, (_, i) => `tag${i}`) }]);
    expect((await index.search('wing', { facets: ['tag'] })).omittedFacetValues).toEqual({ tag: 1494 });
  });

  it('offers only values whose filter gives the same count', async () => {
    const values = [
      5,
      '5.0',
      '005',
      '2024',
      '2024-03-01',
      '1 March 2024',
      '2/8/1970',
      '1970-02-08',
      true,
      'x'.repeat(1001),
    ];
    const index = await createIndex(createValueDocuments('x', values));
    const { facets } = await index.search('', { facets: ['x'], facetLimit: 20 });
    expect(facets.x).toHaveLength(values.length);
    for (const { value, count } of facets.x) expect(await filterIds(index, { x: value }), value).toHaveLength(count);
  });

  it('counts numbers and dates by range', async () => {
    const index = await createIndex([
      { id: 'a', text: 'wing', price: 0.3, year: 1958, date: '2024-01-31 23:59', size: [1, 2] },
      { id: 'b', text: 'wing', price: '$10', year: '1969', date: '25/3/2024', size: 7 },
      { id: 'c', text: 'wing', price: 42.5, year: 1970, date: '1/3/2024', size: 'n/a' },
      { id: 'd', text: 'rotor', price: -1000, year: 2020, date: '1999-01-01' },
    ]);
    const getFacet = async (field, buckets, options) => {
      const facet = (await index.search('wing', { rangeFacets: { [field]: buckets }, ...options })).rangeFacets[field];
      for (const { range, count } of facet.buckets) {
        expect((await index.search('wing', { filters: { [field]: range }, total: true })).total).toBe(count);
      }
      return facet;
    };
    expect(await getFacet('price', [10, 50])).toEqual({
      min: 0.3,
      max: 42.5,
      buckets: [
        { label: '< 10', count: 1, range: { lt: 10 } },
        { label: '10–50', count: 2, range: { gte: 10, lt: 50 } },
        { label: '≥ 50', count: 0, range: { gte: 50 } },
      ],
    });
    expect(listBuckets(await getFacet('price', 'auto', { facetLimit: 3 }))).toEqual([
      '0–20: 2',
      '20–40: 0',
      '40–60: 1',
    ]);
    expect(listBuckets(await getFacet('year', 10))).toEqual(['1950–1959: 1', '1960–1969: 1', '1970–1979: 1']);
    expect(listBuckets(await getFacet('size', 5))).toEqual(['0–5: 1', '5–10: 1']);
    expect(await getFacet('date', 'year')).toMatchObject({
      min: '2024-01-31',
      max: '2024-03-25',
      buckets: [{ count: 3 }],
    });
    expect(listBuckets(await getFacet('date', 'auto'))).toEqual(['2024-01: 1', '2024-02: 0', '2024-03: 2']);
    expect(listBuckets(await getFacet('date', ['2024-03-02']))).toEqual(['< 2024-03-02: 2', '≥ 2024-03-02: 1']);
    expect(await getFacet('missing', 'auto')).toEqual({ buckets: [] });
    await expect(getFacet('price', 0.001)).rejects.toMatchObject({ code: 'limit' });
    for (const buckets of [0, [], [5, 1], ['soon'], 'week']) {
      await expect(getFacet('price', buckets)).rejects.toMatchObject({ code: 'usage' });
    }
  });
});
