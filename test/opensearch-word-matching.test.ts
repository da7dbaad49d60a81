/** Compares a cluster with a local index on inflections, compounds, codes, typos, prefixes and another language. */
import { readFileSync } from 'node:fs';
import { describe, it, onTestFinished } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { clusterUrl, createIndexUrlFactory, warnIfSkipped } from './support/cluster.ts';
import { expectSameSearchResults } from './support/parity.ts';

warnIfSkipped('word matching on a cluster');
const createIndexUrl = createIndexUrlFactory();

const CASES = readFileSync(new URL('fixtures/search-cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ expectFirst }) => expectFirst !== null);

async function compareSearches(language, texts, searches) {
  const indexes = [await openIndex(':memory:', { language }), await openIndex(createIndexUrl(), { language })];
  onTestFinished(async () => {
    for (const index of indexes) await index.close();
  });
  for (const index of indexes) await index.add(texts.map((text, i) => ({ id: `d${i}`, text })));
  for (const [query, options] of searches)
    await expectSameSearchResults(...indexes, query, { total: true, ...options });
}

describe.skipIf(!clusterUrl)('a cluster returns the same hits', { timeout: 120_000 }, () => {
  it('in English', async () => {
    const texts = [...new Set(CASES.flatMap(({ docs }) => docs.map(({ text }) => text)))];
    await compareSearches('en', texts, [
      ...CASES.map(({ query }) => [query]),
      ['see'],
      ['navigat'],
      ['policestation'],
      ['"database"'],
      ['solar pa', { prefix: true, operator: 'and' }],
      ['bluefox lemonaed -bread', { operator: 'and' }],
      ['solar panel -storms', { weights: [{ term: 'solar', weight: 0 }] }],
    ]);
  });

  it('in French', async () => {
    const texts = ["L'université ferme les écoles.", 'Les universités ouvrent une école.', 'Un été éternel.'];
    await compareSearches('fr', texts, [['universite'], ["l'école"], ['univresités'], ['été', { prefix: true }]]);
  });
});
