import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { Analyzer, loadModels } from '../packages/ingest/src/index.ts';
import { createTempDirectory } from './support/cli.ts';

const sampleJsonLines = readFileSync(new URL('../examples/flight.jsonl', import.meta.url), 'utf8');
const documents = sampleJsonLines
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const openIndexes = [];
afterAll(() => Promise.all(openIndexes.map((index) => index.close())));

async function createIndex(texts) {
  const index = await openIndex(createTempDirectory());
  openIndexes.push(index);
  await index.add(Array.isArray(texts) ? texts : Object.entries(texts).map(([id, text]) => ({ id, text })));
  return index;
}
const getHitIds = ({ hits }) => hits.map(({ id }) => id);

test.each([{ ranking: 'stw' }, { ranking: 'thesis' }, { ranking: 'bm25' }, { feedback: true }])(
  'an explanation sums to exactly the score, with %o',
  async (options) => {
    const { hits } = await (await createIndex(documents)).search('how does the boundary layer make a wing stall?', {
      ...options,
      explain: true,
    });
    expect(hits.length).toBeGreaterThan(3);
    for (const { score, explanation } of hits)
      expect(explanation.reduce((sum, termScore) => sum + termScore.score, 0)).toBe(score);
  },
);

test('the stw option overrides the constants, which can reduce the ranking to bm25', async () => {
  const index = await createIndex({ a: 'wing wing rotor', b: 'rotor', c: 'nozzle blade' });
  const getTopScore = async (options) => (await index.search('wing', options)).hits[0].score;
  const stw = { b: 0.75, documentShare: 0, queryShare: 0, burstiness: 0 };
  expect(await getTopScore({ stw })).toBeCloseTo(await getTopScore({ ranking: 'bm25' }), 5);
  await expect(getTopScore({ stw: { burst: 0 } })).rejects.toThrow('There is no option stw.burst');
  await expect(getTopScore({ stw: { queryShare: 2 } })).rejects.toThrow('stw.queryShare must be a number from 0 to 1');
  await expect(getTopScore({ stw, ranking: 'bm25' })).rejects.toThrow('but ranking is bm25');
});

test('bm25 gives the score of the formula', async () => {
  const index = await createIndex({ a: 'wing wing rotor', b: 'rotor', c: 'nozzle blade' });
  const { hits } = await index.search('wing', { ranking: 'bm25' });
  const idf = Math.log(1 + 2.5 / 1.5);
  expect(hits[0].score).toBeCloseTo((idf * 2 * 2.2) / (2 + 1.2 * (0.25 + 0.75 * 1.5)), 5);
});

test('the default ranking gives the score of the documented formula', async () => {
  const texts = { a: 'The wing stalls. A thin wing bends.', b: 'A rotor is a wing.', c: 'Rockets burn kerosene.' };
  const index = await createIndex(texts);
  const { hits } = await index.search('wing');

  // Only the term model's output comes from the analyzer; every constant and formula is restated here.
  const analyzer = new Analyzer(await loadModels(), 'en');
  const sumRootCoverage = (text, role) => {
    const { tokens, coverage } = analyzer.analyze(text, { role });
    return Array.from(coverage.subarray(0, tokens.count))
      .filter((_, token) => text.slice(tokens.start[token], tokens.end[token]) === 'wing')
      .reduce((sum, value) => sum + Math.sqrt(value / analyzer.termModel.meanCoverage), 0);
  };
  const burstiness = (3 / 2) ** 0.73; // 3 occurrences in 2 documents
  const queryWeight = (0.8 + 0.2 * sumRootCoverage('wing', 'query')) * burstiness;
  const idf = Math.log(1 + (3 - 2 + 0.5) / (2 + 0.5));
  const averageLength = (5 + 2 + 3) / 3; // content words
  const computeScore = (text, frequency, length) => {
    const stw = 0.65 * frequency + 0.35 * sumRootCoverage(text, 'text');
    return (queryWeight * idf * stw * 2.2) / (stw + 1.2 * (0.42 + (0.58 * length) / averageLength));
  };
  // The tolerance covers the quantization of stored weights.
  expect(hits).toMatchObject([
    { id: 'a', score: expect.closeTo(computeScore(texts.a, 2, 5), 2) },
    { id: 'b', score: expect.closeTo(computeScore(texts.b, 1, 2), 2) },
  ]);
});

test('a multi-word term matches its reordered variant, which outranks the separate words', async () => {
  const index = await createIndex({
    apart: 'The retrieval failed, so information was lost.',
    together: 'The retrieval of information failed, so it was lost.',
  });
  const { hits } = await index.search('information retrieval', { explain: true });
  const hasTerm = ({ explanation }) => explanation.some(({ term }) => term === 'information retrieval');
  expect(hits.map((hit) => [hit.id, hasTerm(hit)])).toEqual([
    ['together', true],
    ['apart', false],
  ]);
});

const GLIDER_TEXTS = {
  both: 'A glider climbs in thermals. Thermals rise from warm fields.',
  glider: 'A glider has long wings, and circles in thermals.',
  thermals: 'Hawks circle in thermals over warm fields.',
  other: 'Rockets burn kerosene.',
};

test('feedback finds a document that lacks the query, and returns the expansion terms', async () => {
  const index = await createIndex(GLIDER_TEXTS);
  expect(getHitIds(await index.search('glider')).sort()).toEqual(['both', 'glider']);
  const result = await index.search('glider', { feedback: true });
  expect(getHitIds(result).slice(2)).toEqual(['thermals']);
  expect(result.added.map(({ term }) => term)).toContain('thermals');
});

test('relevant documents supply expansion terms, and a document is not similar to itself', async () => {
  const index = await createIndex(GLIDER_TEXTS);
  expect(getHitIds(await index.search('kerosene', { feedback: { relevant: ['thermals'] } }))).toContain('both');
  expect(getHitIds(await index.similar('thermals'))).toEqual(['both', 'glider']);
});
