import { describe, expect, test } from 'vitest';
import { createTempDirectory } from './support/cli.ts';
import { createIndexUrlFactory, hasKnnPlugin, openTestIndex } from './support/cluster.ts';
import { createConceptModel } from './support/concept-model.ts';

const DOCUMENTS = [
  { id: 'car', text: 'A red car.', kind: 'land', year: 2001 },
  { id: 'vehicle', text: 'A blue vehicle on the road.', kind: 'land', year: 2003 },
  { id: 'automobile', text: 'An automobile museum, with a cat and a doctor.', kind: 'museum', year: 2002 },
  { id: 'ocean', text: 'The blue ocean.', kind: 'water', year: 2000 },
  { id: 'cat', text: 'A red cat.', kind: 'land', year: 2004 },
];

const STORES = [['a directory', createTempDirectory]];
if (await hasKnnPlugin()) STORES.push(['a cluster', createIndexUrlFactory()]);

describe.each(STORES)('hybrid search on %s', (_, createLocation) => {
  async function createIndex(documents = DOCUMENTS) {
    const index = await openTestIndex(createLocation(), { embeddingModel: createConceptModel() });
    await index.add(documents);
    const searchIds = async (query, options) => (await index.search(query, options)).hits.map(({ id }) => id);
    return { index, searchIds };
  }

  test('is the default, and each mode has its own matches', async () => {
    const { index, searchIds } = await createIndex();
    expect((await index.search('car')).mode).toBe('hybrid');
    expect(await searchIds('car')).toEqual(['car', 'vehicle', 'automobile']);
    expect(await searchIds('car', { mode: 'lexical' })).toEqual(['car']);
    expect(await searchIds('blue kitten', { mode: 'semantic' })).toEqual(['cat', 'automobile']);
    expect((await searchIds('blue kitten')).sort()).toEqual(['automobile', 'cat', 'ocean', 'vehicle']);
    expect(await searchIds('spaceship')).toEqual([]);
    expect(await searchIds([{ term: 'kitten', weight: 1 }])).toEqual(['cat', 'automobile']);
    expect(await searchIds('kitten sea', { weights: [{ term: 'kitten', weight: 0 }] })).toEqual(['ocean']);
  });

  test('operators, filters and fields bind the semantic side', async () => {
    const { searchIds } = await createIndex();
    for (const mode of ['hybrid', 'semantic']) {
      expect(await searchIds('car +road', { mode })).toEqual(['vehicle']);
      expect(await searchIds('car -blue', { mode })).toEqual(['car', 'automobile']);
      expect(await searchIds('"red car"', { mode })).toEqual(['car']);
      expect(await searchIds('red AND car', { mode })).toEqual(['car']);
      expect(await searchIds('red car', { mode, operator: 'and' })).toEqual(['car']);
      expect(await searchIds('car', { mode, filters: { year: 2002 }, limit: 1 })).toEqual(['automobile']);
      expect(await searchIds('car', { mode, within: ['vehicle', 'ocean'] })).toEqual(['vehicle']);
    }
    expect(await searchIds('kind:car')).toEqual([]);
    expect(await searchIds('car', { fields: { kind: 1 } })).toEqual([]);
  });

  test('a filter applies before the nearest sections are selected', async () => {
    const nearerDocuments = Array.from({ length: 250 }, (_, i) => ({
      id: `near${i}`,
      text: 'A vehicle.',
      kind: 'near',
    }));
    const { searchIds } = await createIndex([...nearerDocuments, ...DOCUMENTS]);
    expect(await searchIds('car kitten', { filters: { kind: 'museum' } })).toEqual(['automobile']);
  });

  test('totals, facets, sorting and pages describe one set of matches', async () => {
    const { index, searchIds } = await createIndex();
    for (const options of [{}, { mode: 'semantic' }, { feedback: true }]) {
      const all = await index.search('blue car -museum', { ...options, total: true, facets: ['kind'] });
      expect(all.total).toBe(all.hits.length);
      expect(all.facets.kind.reduce((sum, { count }) => sum + count, 0)).toBe(all.total);
      for (const [offset, hit] of all.hits.entries()) {
        expect((await index.search('blue car -museum', { ...options, offset, limit: 1 })).hits).toEqual([hit]);
      }
      const sorted = await index.search('blue car -museum', { ...options, sort: '-year' });
      expect(sorted.hits).toEqual(all.hits.toSorted((a, b) => b.fields.year - a.fields.year));
    }
    expect((await index.search('car', { limit: 0, total: true })).total).toBe(3);
    expect(await searchIds('', { sort: 'year', limit: 1 })).toEqual(['ocean']);
  });

  test('explain gives both parts, with the values of the formula', async () => {
    const { index } = await createIndex();
    const [lexicalTop] = (await index.search('car', { mode: 'lexical', explain: true })).hits;
    const queryNorm = lexicalTop.explanation[0].queryWeight * lexicalTop.explanation[0].idf;
    const { hits } = await index.search('car', { explain: true, hybrid: { semanticWeight: 1.1 } });
    // The concept model has the default similarity range, from 0 to 0.55.
    const expectedParts = [
      [lexicalTop.score, 1],
      [0, 1],
      [0, 1 / Math.sqrt(3)],
    ];
    for (const [i, [lexical, similarity]] of expectedParts.entries()) {
      const { score, scoreParts, explanation } = hits[i];
      expect(scoreParts.lexical).toBeCloseTo(lexical, 4);
      expect(scoreParts.similarity).toBeCloseTo(similarity, 4);
      expect(scoreParts.semantic).toBeCloseTo(2 * queryNorm * similarity, 3);
      expect(score).toBe(scoreParts.lexical + scoreParts.semantic);
      expect(explanation.reduce((sum, term) => sum + term.score, 0)).toBeCloseTo(lexical, 4);
    }
  });

  test('an exact code or name ranks first, although another document is more similar', async () => {
    const { index, searchIds } = await createIndex([
      { id: 'code', text: 'ERR_4021 occurs at sea.' },
      { id: 'other', text: 'ERR_4012 is an error, a failure.' },
      { id: 'name', text: 'Okonkwo wrote about the sea.' },
    ]);
    const options = { hybrid: { semanticWeight: 5 }, explain: true };
    expect((await index.search('ERR_4021', options)).mode).toBe('lexical');
    expect((await searchIds('how to fix the error ERR_4021 quickly', options)).slice(0, 2)).toEqual(['code', 'other']);
    const { hits } = await index.search('the failure that Okonkwo described so long ago', options);
    expect(hits.map(({ id }) => id)).toEqual(['name', 'other']);
    expect(hits[0].score).toBeGreaterThan(hits[1].score);
    expect(hits[0].scoreParts.exactMatch).toBeGreaterThan(0);
  });

  test('similar and feedback use the vectors', async () => {
    const { index, searchIds } = await createIndex();
    const findSimilarIds = async (options) => (await index.similar('car', options)).hits.map(({ id }) => id);
    expect(await findSimilarIds({ mode: 'lexical' })).toEqual(['cat']);
    expect((await findSimilarIds()).sort()).toEqual(['automobile', 'cat', 'vehicle']);
    const feedback = { relevant: ['car'], terms: 0, weight: 0.6 };
    expect(await searchIds('ocean', { feedback })).toContain('vehicle');
    expect(await searchIds('ocean', { feedback, mode: 'lexical' })).toEqual(['ocean']);
  });

  test('hits identify the similar section', async () => {
    const parts = ['Cars\nA car. ', 'Pets\nA cat. ', 'More pets\nA cat and a doctor. '].map(
      (part) => `${part.padEnd(400, ' It is so.')}\n`,
    );
    const $headings = parts.map((part, i) => [401 * i, 401 * i + part.indexOf('\n')]);
    const { index } = await createIndex([{ id: 'manual', text: parts.join(''), $headings }]);
    const getHeadings = async (options) =>
      (await index.search('feline', options)).hits.map(({ section }) => section.headings[0]);
    expect(await getHeadings({})).toEqual(['Pets']);
    expect(await getHeadings({ sections: true })).toEqual(['Pets', 'More pets']);
    expect(await getHeadings({ sort: 'id' })).toEqual(['Pets']);
    expect(await getHeadings({ ranking: 'bm25' })).toHaveLength(1);
  });

  test('any history of edits scores like a fresh build', async () => {
    const { index } = await createIndex([{ id: 'deleted', text: 'A car.' }, ...DOCUMENTS.toReversed()]);
    await index.add([{ id: 'ocean', text: 'A car.' }]);
    for (const document of DOCUMENTS.slice(2)) await index.add([document]);
    await index.delete(['deleted']);
    const expected = await (await createIndex()).index.search('blue car');
    expect(await index.search('blue car')).toEqual(expected);
    await index.compact();
    expect(await index.search('blue car')).toEqual(expected);
    const backupDirectory = `${createTempDirectory()}/backup`;
    await index.backup(backupDirectory);
    const backup = await openTestIndex(backupDirectory, { embeddingModel: createConceptModel() });
    expect((await backup.search('automobile')).hits.map(({ id }) => id).sort()).toEqual([
      'automobile',
      'car',
      'vehicle',
    ]);
  });
});

test('an index without embeddings reports no mode, and rejects the modes that need them', async () => {
  const index = await openTestIndex(createTempDirectory());
  expect(await index.search('car', { mode: 'lexical' })).not.toHaveProperty('mode');
  await expect(index.search('car', { mode: 'semantic' })).rejects.toThrow('termwise index --semantic');
  await expect(index.search('car', { hybrid: { weight: 1 } })).rejects.toThrow('hybrid.weight');
});
