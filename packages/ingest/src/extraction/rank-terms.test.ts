import { expect, test } from 'vitest';
import { Analyzer, loadModels } from '../analyzer.ts';
import { CollectionStatistics } from './collection-statistics.ts';
import { parseCorrections } from './corrections.ts';
import { detectPlainHeadings } from './plain-headings.ts';
import { rankTerms } from './rank-terms.ts';
import { computeWeightedTerms } from './weighted-terms.ts';

const analyzer = new Analyzer(await loadModels(), 'en');
const ESSAY = {
  title: 'Existentialism and Feminism',
  text: `Simone de Beauvoir wrote about women's rights in France. For Beauvoir, existentialism was a method.

Social structures shape each person. These social structures are slow to change, and Beauvoir described them.

Housework is unpaid. Housework is never done, and the criteria for it are unclear.

Later writers carried existentialism into the campaign for women's rights. One of them lived in Lisbon.`,
};

async function rankTermsByName(options, document = ESSAY, statistics = undefined) {
  const ranked = await rankTerms(analyzer, document, options, statistics);
  return new Map(ranked.map((term) => [term.term, term]));
}

test('extracts terms in base form from a single document', async () => {
  const ranked = [...(await rankTermsByName({ limit: 12 })).keys()];
  expect(ranked).toEqual(
    expect.arrayContaining(['existentialism', 'Simone de Beauvoir', "women's rights", 'social structure', 'housework']),
  );
  expect(ranked).not.toContain('Beauvoir');
  expect((await rankTermsByName({ by: 'tf-idf', limit: 200 })).has('criterion')).toBe(true);
});

test('terms are labeled main topic, subtopic or passing mention', async () => {
  const ranked = await rankTermsByName({ by: 'stw-idf', limit: 200 });
  expect(['existentialism', 'housework', 'Lisbon'].map((term) => ranked.get(term).topic)).toEqual([
    'main topic',
    'subtopic',
    'passing mention',
  ]);
});

test('burstiness prefers a term that is confined to one paragraph, and omits terms that occur once', async () => {
  const ranked = await rankTermsByName({ by: 'burst', limit: 200 });
  expect(ranked.get('housework').weight).toBe(1);
  expect(ranked.get("women's rights").weight).toBeLessThan(1);
  expect(ranked.has('Lisbon')).toBe(false);
});

test("β is P(I|k) + z, and α is equation 7's threshold on P(I|k)", async () => {
  const all = [...(await rankTermsByName({ by: 'beta', limit: 500 })).values()];
  for (const { weight, harter } of all) expect(weight).toBeCloseTo(harter.probability + harter.z);
  const aboveThreshold = [...(await rankTermsByName({ by: 'beta', alpha: 0.5, limit: 500 })).values()];
  expect(aboveThreshold).toEqual(all.filter(({ harter }) => harter.probability > 0.5));
  expect(aboveThreshold.length).toBeLessThan(all.length);
});

test('a large collection uses the published IDF, which is 0 for a term in every document', async () => {
  const documents = Array.from({ length: 60 }, (_, i) => ({ text: `The turbine has a ${i ? 'blade' : 'nozzle'}.` }));
  const ranked = await rankTermsByName(
    { by: 'tf-idf' },
    documents[0],
    CollectionStatistics.fromDocuments(analyzer, documents),
  );
  expect(ranked.get('nozzle').weight).toBeCloseTo(Math.log(60));
  expect(ranked.get('turbine').weight).toBe(0);
});

test('occurrence offsets refer to the title and the text', async () => {
  const { candidate } = (await computeWeightedTerms(analyzer, ESSAY)).find(
    ({ indexTerm }) => indexTerm.term === 'existentialism',
  );
  expect(candidate.occurrences.map(({ field, start, end }) => ESSAY[field].slice(start, end))).toEqual([
    'Existentialism',
    'existentialism',
    'existentialism',
  ]);
});

test('corrections keep, drop and merge terms, regardless of case and number', async () => {
  const corrections =
    'keep: slow to change\nKEEP Lisbon\ndrop: Social Structures\nsee: housework -> chores\nmerge: chores -> domestic labour';
  const ranked = await rankTermsByName({ corrections, limit: 6 });
  expect(ranked.size).toBe(6);
  expect(ranked.get('slow to change').frequency).toBe(1);
  expect(ranked.has('Lisbon')).toBe(true);
  const all = await rankTermsByName({ corrections, limit: 200 });
  expect(all.get('domestic labour').frequency).toBe(2);
  expect(['housework', 'chores', 'social structure'].filter((term) => all.has(term))).toEqual([]);
});

test('a surname merged into the full name is not counted twice, and a merge cycle terminates', async () => {
  const corrections = 'merge: Beauvoir -> Simone de Beauvoir\nmerge: France -> Lisbon\nmerge: Lisbon -> France';
  const ranked = await rankTermsByName({ corrections, by: 'tf-idf', limit: 200 });
  expect(ranked.get('Simone de Beauvoir').frequency).toBe(3);
  expect(ranked.get('France').frequency).toBe(2);
});

test('a corrections file accepts a BOM, CRLF and comments, and errors report the line number', () => {
  expect(parseCorrections('\ufeff# mine\r\n\r\nSee Also: "ego" → id\r\n')).toEqual(
    parseCorrections('see also: ego -> id'),
  );
  expect(() => parseCorrections('keep: ego\nmerge: id')).toThrow(/line 2: "merge: id"/);
});

test('a short paragraph without a full stop is a heading', () => {
  const text = 'Early Work\r\n\r\nShe wrote.\r\n\r\nShe said:\r\n\r\nLater Work\r\n\r\nthe end';
  expect(detectPlainHeadings(text).map((span) => text.slice(...span))).toEqual(['Early Work', 'Later Work']);
});

test.each(['', ' \n', 'of the and', '?!'])('the text %j has no terms', async (text) => {
  expect(await rankTerms(analyzer, { text })).toEqual([]);
});

test.each([{ by: 'best' }, { limit: -1 }, { alpha: 0.5 }, { by: 'beta', alpha: 2 }])(
  'rejects the options %j',
  async (options) => {
    await expect(rankTerms(analyzer, ESSAY, options)).rejects.toMatchObject({ code: 'usage' });
  },
);

test('a cited author ranks below the subject, unless a heading names them', async () => {
  const text = `A suggestion by John Swets (3) led to the overlap measure. The paper by John Swets (3) is on decision theory.

Swets proposed decision theory for retrieval. The overlap measure identifies specialty words, and specialty words are rare.`;
  const getWeight = async (document, term) => (await rankTermsByName({ limit: 50 }, document)).get(term).weight;
  const citedWeight = await getWeight({ text }, 'John Swets');
  expect(citedWeight).toBeLessThan(await getWeight({ text }, 'decision theory'));
  expect(citedWeight).toBeLessThan((await getWeight({ text: text.replaceAll(' (3)', '') }, 'John Swets')) / 2);
  expect(await getWeight({ title: 'John Swets', text }, 'John Swets')).toBeGreaterThan(2 * citedWeight);
});

test('a word that is hyphenated across a blank line yields no fragment', async () => {
  const text = 'The curve shows the success of the measures in retriev-\n\ning members of the collection.';
  expect([...(await rankTermsByName({ limit: 50 }, { text })).keys()]).not.toContain('retriev');
});
