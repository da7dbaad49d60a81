/** The behavior that every store must have. */
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { createTempDirectory } from './support/cli.ts';
import { clusterUrl, createIndexUrlFactory, warnIfSkipped } from './support/cluster.ts';

warnIfSkipped('the conformance suite');
const createIndexUrl = createIndexUrlFactory();

const STORES = [
  { name: 'LevelDB', skip: false, createLocation: () => join(createTempDirectory(), 'index') },
  { name: 'OpenSearch', skip: !clusterUrl, createLocation: () => `${createIndexUrl()}?shards=2` },
];

const PAPERS = [
  {
    id: 'a',
    title: 'Wing stalls',
    text: 'A wing stalls when the boundary layer separates.',
    year: 1990,
    tags: ['Air', 'lift'],
  },
  { id: 'b', title: 'Rotors', text: 'The layer near a rotor has no sharp boundary.', year: '2004', tags: ['air'] },
  { id: 'c', title: 'Engines', text: 'Water-cooled engines are heavy. Wings carry them.', year: 2011, tags: ['heat'] },
  { id: 'd', title: 'Gliders', text: 'Gliders have long wings and no engine.' },
];

for (const { name, skip, createLocation } of STORES) {
  describe.skipIf(skip)(name, () => {
    async function createIndex(documents, options, location = createLocation()) {
      const index = await openIndex(location, options);
      onTestFinished(() => index.close());
      await index.add(documents);
      const searchIds = async (query, options) => (await index.search(query, options)).hits.map(({ id }) => id);
      return { index, searchIds, location };
    }

    it('returns empty results when empty', async () => {
      const { index, searchIds } = await createIndex([]);
      expect(await searchIds('wing "boundary layer" rot* engin~', { facets: ['terms'], explain: true })).toEqual([]);
      expect(await index.stats()).toMatchObject({ documents: 0, words: 0, fields: [] });
      expect(await index.sources()).toEqual([]);
      expect(await index.verify()).toEqual({ documents: 0 });
    });

    it('matches words, phrases, prefixes, typos, fields and boolean queries', async () => {
      const { index, searchIds } = await createIndex(PAPERS);
      for (const [query, expected] of [
        ['wing', 'acd'],
        ['"boundary layer"', 'a'],
        ['"layer boundary"~6', 'ab'],
        ['"air lift"', ''],
        ['watercooled', 'c'],
        ['"water cooled engines"', 'c'],
        ['rot*', 'b'],
        ['glidres~', 'd'],
        ['title:engines', 'c'],
        ['wing -engine', 'a'],
        ['wing AND (stall OR glider)', 'ad'],
        ['-wing', 'b'],
      ]) {
        expect((await searchIds(query)).sort().join(''), query).toBe(expected);
      }
      expect((await index.search('bondary')).didYouMean).toBe('boundary');
    });

    it('filters, counts facets, sorts and paginates', async () => {
      const { index, searchIds } = await createIndex(PAPERS);
      expect(await searchIds('', { filters: { year: { gt: 1990, lte: 2011 } } })).toEqual(['b', 'c']);
      expect(await searchIds('layer', { filters: { tags: 'AIR', year: [2004, 2005] } })).toEqual(['b']);
      expect(await searchIds('', { sort: '-year' })).toEqual(['c', 'b', 'a', 'd']);
      expect(await searchIds('', { sort: 'year', offset: 1, limit: 3 })).toEqual(['b', 'c', 'd']);
      expect(await searchIds('wing', { within: ['d', 'b', 'unknown'] })).toEqual(['d']);
      const { total, facets } = await index.search('layer OR engine', { total: true, facets: ['tags'], facetLimit: 2 });
      expect(total).toBe(4);
      expect(facets.tags).toEqual([
        { value: 'Air', count: 2 },
        { value: 'heat', count: 1 },
      ]);
    });

    it('scores like a new index after replacements and deletions', async () => {
      const { index } = await createIndex([
        { id: 'a', text: 'wing wing wing', old: 'x' },
        { id: 'z', text: 'wing rotor' },
      ]);
      await index.search('wing');
      expect(await index.add([{ id: 'b', text: 'superseded' }, ...PAPERS])).toEqual({ added: 3, replaced: 2 });
      expect(await index.delete(['z', 'z', 'unknown'])).toEqual({ deleted: 1 });
      const freshIndex = (await createIndex(PAPERS)).index;
      expect(await index.search('wing rotor superseded')).toEqual(await freshIndex.search('wing rotor superseded'));
      await index.compact();
      expect(await index.verify()).toEqual({ documents: 4 });
      expect((await index.stats()).fields).toEqual((await freshIndex.stats()).fields);
    });

    it('explains a score as a sum', async () => {
      const { index } = await createIndex(PAPERS);
      const [hit] = (await index.search('wing stalls', { explain: true })).hits;
      expect(hit.explanation.find(({ term }) => term === 'stalls').frequency).toBe(2);
      expect(hit.explanation.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(hit.score, 5);
    });

    it('writes nothing if one document of an add is invalid', async () => {
      const { index } = await createIndex([]);
      await expect(index.add([...PAPERS, { id: 'bad' }])).rejects.toMatchObject({ code: 'input' });
      expect((await index.stats()).documents).toBe(0);
    });

    it('round-trips any id, field name and value', async () => {
      const unusualNames = [
        '__proto__',
        'a.b',
        'a',
        '_id',
        "'; return 1; //",
        '*',
        'x|3 y',
        '\ud800',
        '\ufffdd800',
        '\0',
        '中',
      ];
      const ids = [...unusualNames, 'é'.repeat(2000), `${'é'.repeat(1999)}!`, 'setup', 'commit', '../_all?x'];
      const documents = ids.map((id, i) => ({
        id,
        text: `wing ${id}`,
        [unusualNames[i % unusualNames.length]]: i % 2 ? id : { deep: [i] },
      }));
      const { index, searchIds } = await createIndex(documents);
      expect((await searchIds('wing', { limit: 20 })).sort()).toEqual(ids.toSorted());
      for (const document of documents) {
        expect(JSON.stringify(await index.get(document.id))).toBe(JSON.stringify(document));
        expect(await searchIds('', { filters: { id: document.id } })).toEqual([document.id]);
      }
      expect((await index.search('', { facets: ['\ud800'] })).facets['\ud800']).toEqual([
        { value: '\ud800', count: 1 },
      ]);
      expect(await index.verify()).toEqual({ documents: ids.length });
      expect(await index.delete(ids)).toEqual({ deleted: ids.length });
      expect(await searchIds('wing')).toEqual([]);
    });

    it('searches thousands of differently named fields', async () => {
      const createFields = (n) =>
        Object.fromEntries(
          Array.from({ length: 700 }, (_, i) => [`f${n}x${i}y`, `wing ${i === 5 ? `rotor blade${n}` : ''}`]),
        );
      const { searchIds } = await createIndex([0, 1, 2].map((n) => ({ id: `d${n}`, text: '', ...createFields(n) })));
      expect(await searchIds('rotor blade1', { limit: 1 })).toEqual(['d1']);
      expect(await searchIds('"rotor blade" +wing')).toHaveLength(3);
      expect(await searchIds('f2x5y:rotor')).toEqual(['d2']);
    });

    it('paginates, lists and exports more than ten thousand documents', async () => {
      const documents = Array.from({ length: 10_050 }, (_, i) => ({
        id: String(100_000 + i),
        text: 'x',
        $source: `s${i}`,
      }));
      const { index, searchIds } = await createIndex(documents);
      expect(await searchIds('x', { offset: 10_048, snippets: false })).toEqual(['110048', '110049']);
      expect((await index.search('x', { total: true })).total).toBe(10_050);
      expect(await index.sources()).toHaveLength(10_050);
      const exported = new Map();
      for await (const document of index.export()) exported.set(document.id, document);
      expect(documents.map(({ id }) => exported.get(id))).toEqual(documents);
    });

    it('lists its sources', async () => {
      const { index } = await createIndex([
        { id: 'a', text: 'x', $source: 'Notes.md', $stamp: '1' },
        { id: 'b', text: 'x', $source: 'notes.md' },
        { id: 'c', text: 'x' },
      ]);
      expect(await index.sources()).toEqual([
        { source: 'Notes.md', documents: 1, stamps: ['1'] },
        { source: 'notes.md', documents: 1, stamps: [] },
      ]);
      expect(await index.idsFrom(['notes.md'])).toEqual(['b']);
      expect(await index.sourcesOf(['a', 'c', 'z'])).toEqual(['Notes.md', '', null]);
    });

    it('persists its language and searched fields', async () => {
      const { index, location } = await createIndex(PAPERS, { language: 'none', fields: { title: 2 } });
      await index.close();
      await expect(openIndex(location, { language: 'en' })).rejects.toMatchObject({ code: 'usage' });
      const { searchIds } = await createIndex([], { create: false }, location);
      expect([await searchIds('wing'), await searchIds('wings', { typos: false })]).toEqual([['a'], []]);
      await createIndex([], { fields: { text: 1 } }, location);
      expect(await searchIds('wings')).toHaveLength(2);
    });

    it('creates no index with create: false', async () => {
      const location = createLocation();
      for (const _ of [1, 2])
        await expect(openIndex(location, { create: false })).rejects.toMatchObject({ code: 'not-found' });
    });
  });
}
