/**
 * Writes a small index in the current format, and its expected results, into test/fixtures. Run it only for a format
 * that is not released yet: every later version must open a released format's fixture unchanged.
 */
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FORMAT } from '@termwise/index';
import { ANALYSIS_VERSION } from '@termwise/ingest';
import { exportDocuments, SeededRandom } from './durability/collection.ts';
import { type FixtureExpectations, type FixtureQuery, getMatches, getScores } from './durability/fixture.ts';
import { withIndex } from './durability/trial-helpers.ts';

const UNUSUAL_DOCUMENTS = [
  { id: '__proto__', title: 'Café', text: 'A naïve wing, 图书馆.', metadata: { author: 'Ames', draft: true } },
  { id: 'a b', text: 'Slats\n\nThey delay the stall.', $source: 'slats.pdf', $pages: [0, 7], $headings: [[0, 5]] },
  {
    id: 'manual',
    title: 'Slat manual',
    text: `Rigging\n\n${'Check each slat track. '.repeat(50)}\n\nRepair\n\nReplace the café actuator.`,
    $headings: [
      [0, 7],
      [1161, 1167],
    ],
    $anchors: ['rigging', 'repair'],
  },
] satisfies FixtureExpectations['documents'];

const MATCH_QUERIES: FixtureQuery[] = [
  ...['"laminar flow"', '"thin plate"~3 -nozzle', 'title:rotor', 'slat*', 'cafe', '图书馆', 'metadata.author:ames'].map(
    (query) => ({ query, options: {} }),
  ),
  { query: 'engine', options: { filters: { year: { gte: 1970 } }, facets: ['tags'] } },
  { query: '', options: { filters: { tags: 'lift' }, sort: '-year' } },
];

/** The two published formulas with explicit parameters, so that their scores are independent of the defaults. */
const SCORE_QUERIES: FixtureQuery[] = (['bm25', 'thesis'] as const).flatMap((ranking) =>
  ['wing', 'shock', 'boundary layer'].map((term) => ({
    query: [{ term, weight: 1 }],
    options: { ranking, k1: 1.2, b: 0.75, fields: { title: 2, text: 1 } },
  })),
);

const fixture = fileURLToPath(new URL(`../test/fixtures/format-${FORMAT}`, import.meta.url));
const directory = join(fixture, 'index');
const random = new SeededRandom('fixture');
await rm(fixture, { recursive: true, force: true });

// Opening it twice leaves the first commits in LevelDB's tables, and the last in its log.
await withIndex(directory, (index) => index.add(random.generateDocuments(60)), { fields: { title: 2, text: 1 } });
const expected = await withIndex(directory, async (index): Promise<FixtureExpectations> => {
  await index.add([...random.generateDocuments(5), ...UNUSUAL_DOCUMENTS]);
  await index.add(random.generateDocuments(3, 'e'));
  await index.delete(['d2', 'd30', 'e1']);
  return {
    analysisVersion: ANALYSIS_VERSION,
    documents: [...(await exportDocuments(index)).values()],
    matches: await Promise.all(
      MATCH_QUERIES.map(async (fixtureQuery) => ({ ...fixtureQuery, answer: await getMatches(index, fixtureQuery) })),
    ),
    scores: await Promise.all(
      SCORE_QUERIES.map(async (fixtureQuery) => ({ ...fixtureQuery, answer: await getScores(index, fixtureQuery) })),
    ),
  };
});

// LevelDB's info log and lock file are not part of an index.
for (const name of ['LOG', 'LOG.old', 'LOCK']) await rm(join(directory, 'leveldb', name), { force: true });
await writeFile(join(fixture, 'expected.json'), `${JSON.stringify(expected, null, 1)}\n`);
console.log(`Wrote ${expected.documents.length} documents to ${fixture}.`);
