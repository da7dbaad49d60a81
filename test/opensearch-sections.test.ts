/** Compares an index on two shards with a local index, on a mixture of notes and documents with many sections. */
import type { SearchIndex } from 'termwise';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { clusterUrl, createIndexUrlFactory, warnIfSkipped } from './support/cluster.ts';
import { createSeededPicker, expectSameSearchResults } from './support/parity.ts';
import { createTempIndex } from './support/temp-index.ts';

warnIfSkipped('ranking by section');
const createIndexUrl = createIndexUrlFactory();
const { index: local } = await createTempIndex();
const pickRandom = createSeededPicker();

const NOUNS = 'wing flow wings layer boundary engine rotor nozzle glider universe universities children'.split(' ');
const ADJECTIVES = ['thin', 'laminar', 'water-cooled', 'supersonic', 'heated'];
const CONSONANTS = [...'bcdfghjklmnprstvz'];
const RARE_WORDS = CONSONANTS.flatMap((a) => CONSONANTS.map((b) => `qua${a}o${b}`));
const generateName = () => `${pickRandom(ADJECTIVES)} ${pickRandom(NOUNS)}`;
const generateSentence = () =>
  `The ${generateName()} turns a ${pickRandom(RARE_WORDS)} of ${pickRandom(NOUNS)} ${pickRandom(NOUNS)}.`;
const generateParagraph = (sentenceCount) => Array.from({ length: sentenceCount }, generateSentence).join(' ');

/** @param chapters Each is `[heading level, heading, body]`. */
function createManual(id, title, chapters) {
  const manual = { id, title, text: '', $headings: [], $headingLevels: [], $anchors: [] };
  for (const [level, heading, body] of chapters) {
    manual.$headings.push([manual.text.length, manual.text.length + heading.length]);
    manual.$headingLevels.push(level);
    manual.$anchors.push(`anchor-${manual.$anchors.length}`);
    manual.text += `${heading}\n\n${body}\n\n`;
  }
  return manual;
}

const generateChapter = () => [
  pickRandom([2, 1, 3]),
  `${generateName()} ${pickRandom(RARE_WORDS)}`,
  generateParagraph(pickRandom([2, 4, 1, 9])),
];
const DOCUMENTS = [
  ...Array.from({ length: 150 }, (_, i) => ({ id: `note${i}`, title: generateName(), text: generateParagraph(2) })),
  ...Array.from({ length: 40 }, (_, i) =>
    createManual(`manual${i}`, generateName(), Array.from({ length: pickRandom([8, 15, 130]) }, generateChapter)),
  ),
  { id: 'unstructured', text: generateParagraph(200) },
  createManual('hangar', 'Hangar Handbook', [
    [1, 'Preface', `${generateParagraph(20)} Inspect the aileron`],
    [1, 'Hinge bolts', 'Tighten them.'],
    [2, 'Hangar handbook', 'The handbook stays in the hangar, beside the LX-K4410DN data base.'],
    [1, 'Rudder', 'It is painted.'],
  ]),
].map((document, i) => ({ ...document, shelf: i % 4, ...(i % 3 && { notes: pickRandom(NOUNS) }) }));

describe.skipIf(!clusterUrl)('OpenSearch and LevelDB, with long documents', () => {
  let remote: SearchIndex;
  beforeAll(async () => {
    remote = await openIndex(`${createIndexUrl()}?shards=2`);
    for (const index of [local, remote]) {
      await index.add(DOCUMENTS);
      await index.delete(['manual0', 'note0']);
      await index.add([
        { ...DOCUMENTS[1], id: 'manual1' },
        { ...DOCUMENTS[151], id: 'note1' },
      ]);
    }
  });
  afterAll(() => remote?.close());
  const expectSameResults = (query, options) => expectSameSearchResults(local, remote, query, options);

  const QUERIES = [
    `How does a thin boundary layer turn a ${RARE_WORDS[200]}?`,
    '"flow wing" -quabob',
    'university child',
    'quat* nozle~ notes:wing',
  ];

  it.each([
    {},
    { sections: true },
    { ranking: 'bm25' },
    { ranking: 'thesis', sections: true },
    { k1: 0.4, b: 1, fields: { notes: 0.5, text: 2 } },
  ])('return the same sections, snippets, scores and explanations with %j', async (options) => {
    for (const query of QUERIES) {
      await expectSameResults(query, { ...options, total: true, explain: true, facets: ['shelf'] });
    }
  });

  it('match over the whole document, and score the best section', async () => {
    for (const query of ['+aileron +rudder', 'hinge', 'hangar handbook', 'k4410 database', 'hang*']) {
      await expectSameResults(query, { explain: true, total: true });
      await expectSameResults(query, { sections: true });
    }
    const findHeadings = async (query) => (await remote.search(query)).hits.map(({ section }) => section.headings);
    expect(await findHeadings('rudder')).toEqual([['Rudder']]);
    expect(await findHeadings('handbook hangar')).toEqual([['Hinge bolts', 'Hangar handbook']]);
    expect(await findHeadings('rudder -aileron')).toEqual([]);
  });

  it('score a phrase that crosses a section boundary in the section of its first word', async () => {
    for (const query of ['"aileron hinge"', '"the aileron hinge bolts tighten them hangar"', '"inspect bolts"~3']) {
      await expectSameResults(query, { explain: true });
    }
    const longPhrase = '"aileron hinge bolts tighten them hangar handbook the handbook stays in the hangar"';
    expect((await remote.search(longPhrase)).hits).toMatchObject([{ id: 'hangar' }]);
  });

  it('page, sort and filter sections identically', async () => {
    await expectSameResults('wing', { sections: true, within: ['note1', 'manual2', 'manual3'], limit: 200 });
    await expectSameResults('glider rotor', { sections: true, offset: 15, filters: { shelf: 2 } });
    await expectSameResults(`${RARE_WORDS[250]} rudder`, { sections: true, sort: '-shelf', limit: 20 });
    await expectSameResults('glider', { sort: 'shelf' });
    await expectSameResults('', { sections: true, filters: { shelf: 3 }, limit: 5 });
  });

  it('agree on a query with more words than the clause limit', async () => {
    const query = RARE_WORDS.slice(100, 220).join(', ');
    for (const sections of [false, true]) await expectSameResults(query, { sections, limit: 5 });
    for (const sort of ['-shelf', 'title']) await expectSameResults(query, { sort, limit: 15 });
  });

  it('agree on feedback, similar documents, index terms and statistics', async () => {
    await expectSameResults(RARE_WORDS[150], { feedback: true });
    for (const callMethod of [
      async (index) => (await index.similar('hangar')).hits.map(({ id, section }) => [id, section]),
      (index) => index.terms('note5', { by: 'beta' }),
      (index) => index.get('hangar'),
      async (index) => (await index.stats()).words,
      (index) => index.verify(),
    ]) {
      expect(await callMethod(remote)).toEqual(await callMethod(local));
    }
  });
});
