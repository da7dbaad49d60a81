/** Compares an index on three shards with a local index, on generated documents. */
import { readFileSync } from 'node:fs';
import type { SearchIndex } from 'termwise';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { createTempDirectory } from './support/cli.ts';
import { clusterUrl, createIndexUrlFactory, openTestIndex, warnIfSkipped } from './support/cluster.ts';
import { createSeededPicker, expectSameSearchResults } from './support/parity.ts';
import { createTempIndex } from './support/temp-index.ts';

warnIfSkipped('the comparison with LevelDB');
const createIndexUrl = createIndexUrlFactory();
const { index: local } = await createTempIndex();

const pickRandom = createSeededPicker();

const NOUNS = 'wing flow wings layer boundary engine rotor flows nozzle glider JavaScript COVID-19 图书馆'.split(' ');
const ADJECTIVES = ['thin', 'laminar', 'water-cooled', 'supersonic', 'heated'];
const VERBS = ['cools', 'separates from', 'turns', 'is behind'];
const CONSONANTS = [...'bcdfghjklmnprstvz'];
const RARE_WORDS = CONSONANTS.flatMap((a) => [...'aeiou'].flatMap((b) => CONSONANTS.map((c) => `qu${b}${a}o${c}`)));
const generateSentence = () =>
  `The ${pickRandom(ADJECTIVES)} ${pickRandom(NOUNS)} ${pickRandom(VERBS)} a ${pickRandom(RARE_WORDS)} of ${pickRandom(NOUNS)} ${pickRandom(NOUNS)}.`;
const MIXED_VALUES = [
  3,
  '3.0',
  -1.5,
  0,
  '10',
  '2020-05-01',
  'May 2019',
  2020,
  'part 2',
  'Part 10',
  'part-3',
  '(part)',
  'Émile',
  'zoo',
  true,
];
const DOCUMENTS = Array.from({ length: 4000 }, (_, i) => ({
  id: `d${i}`,
  title: `${pickRandom(ADJECTIVES)} ${pickRandom(NOUNS)}`,
  text: Array.from({ length: pickRandom([2, 1, 3, 6]) }, generateSentence).join(' '),
  url: `https://example.org/${pickRandom(NOUNS)}`,
  ...(i % 3 && {
    notes: [pickRandom(NOUNS), pickRandom(ADJECTIVES)],
    mixed: [pickRandom(MIXED_VALUES), pickRandom(MIXED_VALUES)],
    serial: pickRandom(RARE_WORDS),
  }),
}));

describe.skipIf(!clusterUrl)('OpenSearch and LevelDB', () => {
  let remote: SearchIndex;
  beforeAll(async () => {
    remote = await openIndex(`${createIndexUrl()}?shards=3`);
    for (const index of [local, remote]) {
      await index.add(DOCUMENTS);
      await index.delete(DOCUMENTS.slice(0, 300).map(({ id }) => id));
    }
  });
  afterAll(() => remote?.close());

  const expectSameResults = (query, options) => expectSameSearchResults(local, remote, query, options);

  const QUERIES = [
    'How does a thin boundary layer separate from wings?',
    `laminar thin wing flow engine rotor layer boundary cools turns ${RARE_WORDS[40]}`,
    'thin laminar heated wing flow engine rotor layer boundary cools turns',
    '"boundary layer" -rotor',
    '+"wings" notes:heated',
    'watercooled javascript covid19 图书',
    'quab* nozle~',
    'the of',
  ];
  const SCORING_OPTIONS = [
    {},
    { ranking: 'thesis' },
    { ranking: 'bm25' },
    { k1: 0.4, b: 1, fields: { title: 3, notes: 0.5, text: 1, url: 2 } },
  ];

  it.each(SCORING_OPTIONS)('return the same scores, totals and explanations with %j', async (options) => {
    for (const query of QUERIES)
      await expectSameResults(query, { ...options, total: true, explain: true, snippets: false });
  });

  it('agree with feedback, synonyms and paging', async () => {
    await expectSameResults(`${RARE_WORDS[700]} glider`, { feedback: { relevant: ['d400', 'd401'] } });
    await expectSameResults('skin', { synonyms: 'skin, boundary layer', offset: 20 });
  });

  it('agree on a query with more words than the clause limit', async () => {
    await expectSameResults(RARE_WORDS.slice(0, 400).join(', '), { total: true, snippets: false });
  });

  it('match the same documents for a prefix with too many expansions to score', async () => {
    const [expected, actual] = await Promise.all(
      [local, remote].map((index) => index.search('+qu* +glider', { total: true })),
    );
    expect(actual.total).toBe(expected.total);
  });

  it('filter, count and sort mixed values identically', async () => {
    for (const filter of [
      3,
      'emile',
      true,
      '2020',
      [0, 'zoo'],
      { lt: 0 },
      { gte: 0, lt: 10 },
      { gte: '2019-05', lte: '2020-04' },
    ]) {
      await expectSameResults('wing', {
        filters: { mixed: filter },
        total: true,
        facets: ['mixed', 'serial', 'title'],
      });
    }
    await expectSameResults('glider', { facets: ['terms'] });
    for (const sort of ['mixed', '-mixed', 'title', '-id']) {
      const options = { sort, limit: 4000, snippets: false };
      expect((await remote.search('', options)).hits, sort).toEqual((await local.search('', options)).hits);
    }
  });

  it('return the same terms, suggestions and word counts', async () => {
    for (const callMethod of [
      (index) => index.terms('d500', { by: 'beta' }),
      (index) => index.suggest('bound'),
      (index) => index.related('wing'),
      async (index) => (await index.stats()).words,
    ]) {
      expect(await callMethod(remote)).toEqual(await callMethod(local));
    }
  });
});

describe.skipIf(!clusterUrl)('OpenSearch and LevelDB, in matching words', () => {
  async function expectSameHits(documents, searches, openOptions) {
    const indexes = [
      await openTestIndex(createTempDirectory(), openOptions),
      await openTestIndex(`${createIndexUrl()}?shards=2`, openOptions),
    ];
    for (const index of indexes) await index.add(documents);
    for (const [query, options] of searches) await expectSameSearchResults(...indexes, query, options);
  }

  it('agree on every search case that has a hit', async () => {
    const cases = ['search-cases.jsonl', 'more-search-cases.jsonl']
      .flatMap((name) =>
        readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
          .trim()
          .split('\n'),
      )
      .map((line) => JSON.parse(line));
    await expectSameHits(
      cases.flatMap(({ docs }, i) => docs.map((document) => ({ ...document, id: `${i}-${document.id}` }))),
      cases.filter(({ expectFirst }) => expectFirst).map(({ query }) => [query, { total: true }]),
    );
  });

  it('agree in another language', async () => {
    const texts = ['Die Häuser an der Straße', 'Ein Haus in der Strasse', 'Der Weg zum Hause'];
    const documents = texts.map((text, i) => ({ id: `d${i}`, text }));
    await expectSameHits(documents, [['Haus Straßen', { explain: true }], ['"die häuser"']], { language: 'de' });
  });
});
