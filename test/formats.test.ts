import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { FORMAT, IndexDirectory } from '../packages/index/src/index.ts';
import { ANALYSIS_VERSION } from '../packages/ingest/src/index.ts';
import { collectReadResults, exportDocuments, SeededRandom } from '../scripts/durability/collection.ts';
import { getMatches, getScores } from '../scripts/durability/fixture.ts';
import { collectFreshIndexResults, withIndex } from '../scripts/durability/trial-helpers.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { startNode } from './support/library.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const documents = new SeededRandom('formats').generateDocuments(40);

afterEach(() => vi.restoreAllMocks());

/** Creates an index of `documents` as another version would, with models that this version cannot parse. */
async function createIndexWithAnalysisVersion(version) {
  const path = createTempDirectory();
  await withIndex(path, (index) =>
    index.add([...documents, { id: 'deleted', text: 'wing' }]).then(() => index.delete(['deleted'])),
  );
  const directory = await IndexDirectory.open(path);
  const settings = { ...directory.settings, analysisVersion: version };
  await directory.commitData({ settings, attachments: { tagger: Uint8Array.of(1), terms: Uint8Array.of(2) } });
  await directory.close();
  return path;
}

/** Format 1 computed scores in single precision. */
const roundScores = (lines) => lines.map((line) => line.replace(/^\S+/, (score) => Number(score).toPrecision(5)));

test.each(Array.from({ length: FORMAT }, (_, i) => i + 1))('opens an index of format %d, whole', async (format) => {
  const [fixture, directory] = [join(root, `test/fixtures/format-${format}`), createTempDirectory()];
  const expected = JSON.parse(readFileSync(join(fixture, 'expected.json'), 'utf8'));
  cpSync(join(fixture, 'index'), directory, { recursive: true });
  await withIndex(directory, async (index) => {
    expect(await index.verify()).toEqual({ documents: expected.documents.length });
    expect(await exportDocuments(index)).toEqual(
      new Map(expected.documents.map((document) => [document.id, document])),
    );
    for (const fixtureQuery of expected.matches)
      expect(await getMatches(index, fixtureQuery)).toEqual(fixtureQuery.answer);
    for (const fixtureQuery of expected.scores) {
      // A later analysis rebuilds the index with other tag weights, which BM25 does not use.
      const hasFixedScores = expected.analysisVersion === ANALYSIS_VERSION || fixtureQuery.options.ranking === 'bm25';
      const expectedScores = hasFixedScores
        ? fixtureQuery.answer
        : await collectFreshIndexResults(expected.documents, (freshIndex) => getScores(freshIndex, fixtureQuery));
      expect(roundScores(await getScores(index, fixtureQuery))).toEqual(roundScores(expectedScores));
    }
    const boosts = (await index.stats()).fields
      .filter(({ boost }) => boost > 0)
      .map(({ name, boost }) => [name, boost]);
    expect(Object.fromEntries(boosts)).toEqual({ title: 2, text: 1 });

    const before = await collectReadResults(index);
    await index.add([expected.documents[0]]);
    await index.compact();
    expect(await collectReadResults(index)).toEqual(before);
  });
});

test('rejects a newer format with a clear error, without modifying it', async () => {
  const directory = createTempDirectory();
  const pointer = { format: FORMAT + 1, commit: 'any', checksum: crc32(`${FORMAT + 1} any`) };
  writeFileSync(join(directory, 'termwise.json'), JSON.stringify(pointer));
  const { code, stderr } = await runTermwise(['search', 'wing', '--index', directory]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/newer Termwise.*Upgrade/) });
  expect(readdirSync(directory)).toEqual(['termwise.json']);
});

test('rejects a newer analysis version', async () => {
  const directory = await createIndexWithAnalysisVersion(ANALYSIS_VERSION + 1);
  await expect(withIndex(directory, collectReadResults)).rejects.toMatchObject({
    code: 'format',
    message: expect.stringContaining('newer Termwise'),
  });
});

test('rebuilds an index with an older analysis from its documents, once, with a warning', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValue();
  const directory = await createIndexWithAnalysisVersion(ANALYSIS_VERSION - 1);
  const expectedResults = await collectFreshIndexResults(documents);
  expect(
    await Promise.all([withIndex(directory, collectReadResults), withIndex(directory, collectReadResults)]),
  ).toEqual([expectedResults, expectedResults]);
  expect(await withIndex(directory, collectReadResults)).toEqual(expectedResults);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('rebuilt'), 'Termwise');
});

test('an existing index searches and grows without the shipped tagger and term models, so new ones cannot change it', async () => {
  const [cwd, release] = [createTempDirectory(), createTempDirectory()];
  cpSync(join(root, 'dist/lib'), join(release, 'dist/lib'), { recursive: true });
  // The morphology is part of the analysis version, unlike the tagger and the term models.
  cpSync(join(root, 'dist/models/english.model'), join(release, 'dist/models/english.model'));
  for (const name of ['node_modules', 'package.json']) symlinkSync(join(root, name), join(release, name));
  await withIndex(join(cwd, 'index'), (index) => index.add(documents.slice(0, 20)));
  const body = `
    const index = await (await import(${JSON.stringify(join(release, 'dist/lib/index.js'))})).openIndex('index');
    await index.add(${JSON.stringify(documents.slice(20))});
    console.log(JSON.stringify([await index.search('thin wings', { feedback: true }), await index.terms('d30')]));`;
  const { stdout, stderr } = await startNode(['--input-type=module', '-e', body], { cwd }).exited;
  expect(stderr).toBe('');
  const runQueries = (index) => Promise.all([index.search('thin wings', { feedback: true }), index.terms('d30')]);
  expect(JSON.parse(stdout)).toEqual(await collectFreshIndexResults(documents, runQueries));
});

test('`index` reads back what `export` writes, with the same results', async () => {
  const cwd = createTempDirectory();
  const unusualDocuments = [
    { id: '007', text: '', _id: 'other', contents: 'not the text', nested: { list: [1, 'two', null] } },
    { id: ' a\tb\n', text: 'line\u2028break \u001b[31m \u009b \ud800 \r\n', title: '', big: 2 ** 53 - 1 },
    JSON.parse('{ "id": "__proto__", "text": "wing", "__proto__": { "polluted": true } }'),
  ];
  const sourceDocuments = [...documents, ...unusualDocuments].map((document) => ({
    ...document,
    $source: 'papers.jsonl',
  }));
  const expected = await withIndex(join(cwd, '.termwise'), (index) =>
    index.add(sourceDocuments).then(() => collectReadResults(index)),
  );
  const { stdout } = await runTermwise(['export'], { cwd });
  expect(await runTermwise(['index', '-', '--index', 'copy'], { cwd, input: stdout })).toMatchObject({ code: 0 });
  expect(await withIndex(join(cwd, 'copy'), collectReadResults)).toEqual(expected);
});
