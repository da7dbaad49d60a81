import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../scripts/durability/collection.ts';
import { filterIds, listBackends } from './support/backends.ts';
import { openTestIndex } from './support/cluster.ts';

const ARTICLES = readFileSync(new URL('../examples/flight.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const STORIES = [
  'Schoolchildren were exposed to PCBs. The leaves of the maples changed the lives of academics in the US.',
  'She studied at the University of Vienna. The University of Vienna awards degrees to us.',
  'Vienna has a university. We sell CRUDE OIL. CRUDE OIL is scarce in Zürich.',
  'Crude oil fell in Zurich. Crude oil is cheap.',
].map((text, i) => ({ id: `story${i}`, text }));

describe.each(listBackends('collection terms'))('index terms on $name', ({ createIndex }) => {
  it('select the documents that have them, with the reported counts', async () => {
    const index = await createIndex(ARTICLES.slice(0, 3), STORIES.slice(0, 3), STORIES.slice(3));
    for (const { id } of [ARTICLES[0], ...STORIES]) {
      for (const { term } of (await index.structure(id)).terms) {
        expect(await filterIds(index, { $mentions: term }), term).toContain(id);
      }
    }
    for (const term of ['schoolchild', 'PCB', 'leaf', 'life of academics', 'US']) {
      expect(await filterIds(index, { $mentions: term }), term).toEqual(['story0']);
    }
    const { hits } = await index.search('', { filters: { mentions: 'University of Vienna' } });
    expect(hits.map(({ id, snippet, highlights }) => [id, highlights.map((span) => snippet.slice(...span))])).toEqual([
      ['story1', ['University', 'Vienna', 'University', 'Vienna']],
    ]);

    const { facets } = await index.search('oil wing', { facets: ['$terms'] });
    const entries = [
      ...(await index.browse()),
      ...(await index.suggest('cr')),
      ...facets.$terms.map(({ value, count }) => ({ term: value, documents: count })),
    ];
    expect(entries).toContainEqual({ term: expect.stringMatching(/^crude oil$/i), documents: 2 });
    for (const { term, documents } of entries)
      expect(await filterIds(index, { $terms: term }), term).toHaveLength(documents);

    const relatedTerms = await index.related('maple');
    expect(relatedTerms.length).toBeGreaterThan(2);
    for (const { term, documents } of relatedTerms) {
      expect(await filterIds(index, { $mentions: 'maple', $terms: term })).toHaveLength(documents);
    }
  });

  it('are ranked, completed and paginated like those of the stored documents', async () => {
    const random = new SeededRandom('terms');
    const createBatch = (size) =>
      Array.from({ length: size }, () => {
        const id = `d${random.nextInt(400)}`;
        return { ...random.generateDocument(id, 3), group: random.nextInt(4) };
      });
    const index = await createIndex(...[150, 80, 20, 1].map(createBatch));
    for (const filters of [{}, { group: 0 }, { group: { not: 0 } }]) {
      const allTerms = await index.browse({ filters, limit: 10_000 });
      expect(allTerms.map(({ term }) => term.toLowerCase())).toEqual(
        allTerms.map(({ term }) => term.toLowerCase()).sort(),
      );
      expect(await index.browse({ filters, offset: 37, limit: 20 })).toEqual(allTerms.slice(37, 57));
      expect(await index.browse({ filters, letter: 'M', limit: 10_000 })).toEqual(
        allTerms.filter(({ term }) => /^m/i.test(term)),
      );
      const ranked = allTerms.toSorted((a, b) => b.documents - a.documents);
      for (const limit of [1, 10, 50]) {
        const { facets } = await index.search('', { filters, facets: ['$terms'], facetLimit: limit });
        expect(facets.$terms.map(({ value, count }) => ({ term: value, documents: count }))).toEqual(
          ranked.slice(0, limit),
        );
        expect(await index.suggest('s', { filters, limit })).toEqual(
          ranked.filter(({ term }) => /\bs/i.test(term)).slice(0, limit),
        );
      }
    }
  });
});

it('lists every main term in the A-Z index, however many there are', async () => {
  const index = await openTestIndex(':memory:', { threads: 0 });
  const formatName = (number) =>
    number
      .toString(26)
      .padStart(4, '0')
      .replace(/./g, (digit) => 'abcdefghijklmnopqrstuvwxyz'[Number.parseInt(digit, 26)]);
  const createText = (i) => Array.from('AMTWZ', (initial) => `We saw ${initial}${formatName(i)}ton.`).join(' ');
  await index.add(Array.from({ length: 4200 }, (_, i) => ({ id: String(i), text: createText(i) })));
  expect(await index.browse({ letter: 'z', limit: 5000 })).toHaveLength(4200);
  expect(await index.browse({ offset: 20_999 })).toEqual([{ term: `Z${formatName(4199)}ton`, documents: 1 }]);
  expect(await index.suggest(`z${formatName(4199)}`)).toHaveLength(1);
});
