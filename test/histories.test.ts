import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importBuiltLibrary } from '../scripts/build-output.ts';
import { collectReadResults, exportDocuments, SeededRandom } from '../scripts/durability/collection.ts';
import { collectFreshIndexResults, withIndex, withTempDirectory } from '../scripts/durability/trial-helpers.ts';
import { createTempDirectory } from './support/cli.ts';

const { openIndex } = await importBuiltLibrary();

const id = fc.nat(30).map((number) => `d${number}`);
const document = fc
  .tuple(id, fc.nat(40), fc.constantFrom({}, {}, {}, { title: '' }, { note: 'rotar wing' }, { Year: 'unknown' }))
  .map(([id, seed, extra]) => ({ ...new SeededRandom(seed).generateDocument(id), ...extra }));
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ add: fc.array(document, { minLength: 1, maxLength: 6 }) }) },
  { weight: 3, arbitrary: fc.record({ remove: fc.array(id, { maxLength: 8 }) }) },
  fc.constantFrom({ compact: true }, { reopen: true }, { search: true }),
);

test('any edit history gives the same responses as a fresh build', async () => {
  const history = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), (steps) =>
    withTempDirectory(async (directory) => {
      const liveDocuments = new Map();
      let index = await openIndex(directory);
      for (const { add, remove, compact, reopen, search } of steps) {
        if (add) {
          const added = new Set(add.map(({ id }) => id).filter((id) => !liveDocuments.has(id))).size;
          expect(await index.add(add)).toEqual({ added, replaced: add.length - added });
          for (const document of add) liveDocuments.set(document.id, document);
        }
        if (remove)
          expect(await index.delete(remove)).toEqual({
            deleted: remove.filter((id) => liveDocuments.delete(id)).length,
          });
        if (compact) await index.compact();
        if (search) await index.search('turbulent flow');
        if (reopen) index = await index.close().then(() => openIndex(directory));
      }
      const responses = await collectReadResults(index).finally(() => index.close());
      expect(responses).toEqual(await collectFreshIndexResults([...liveDocuments.values()].reverse()));
    }),
  );
  await fc.assert(history, { seed: 7, numRuns: 12, endOnFailure: true });
});

test('responses are independent of the thread count, and the last duplicate id takes precedence', async () => {
  const threadRandom = new SeededRandom('threads');
  const documents = [...threadRandom.generateDocuments(400), ...threadRandom.generateDocuments(100)].map(
    (document) => ({
      ...document,
      $padding: 'x'.repeat(5000),
    }),
  );
  const [singleThreaded, ...threaded] = await Promise.all(
    [0, 1, 3].map((threads) =>
      withIndex(createTempDirectory(), (index) => index.add(documents).then(() => collectReadResults(index)), {
        threads,
      }),
    ),
  );
  expect(threaded).toEqual([singleThreaded, singleThreaded]);
  expect(singleThreaded.at(-1)).toContainEqual(documents[400]);
  expect(singleThreaded.at(-1)).toHaveLength(400);
});

test("a deleted document's fields and words affect no response", async () => {
  const retained = ['A note about the rotor.', 'Rotors and motors.', 'A motor.'].map((text, i) => ({
    id: `${i}`,
    text,
  }));
  const deletedDocument = { id: 'gone', text: 'The zeppelin has a rotar and a rooter.', note: 'rotor', colour: 'red' };
  const runQueries = (index) =>
    Promise.all([
      ...['note:rotor', 'zepelin', 'rotar', 'rotor~2', 'roto~2', 'zep*'].map((query) => index.search(query)),
      index.search('', { facets: ['$terms'] }),
      index.search('rotor', { filters: { colour: 'red' } }).catch(({ message }) => message),
      index.suggest('zep'),
      index.stats().then(({ fields, words }) => ({ fields, words })),
    ]);
  await withIndex(createTempDirectory(), async (index) => {
    await index.add([...retained, deletedDocument]);
    const before = await runQueries(index);
    await index.delete(['gone']);
    const after = await runQueries(index);
    expect(await index.stats()).toMatchObject({ deleted: 1 });
    expect(after).toEqual(await collectFreshIndexResults(retained, runQueries));
    expect(after[0]).not.toEqual(before[0]);
  });
});

test('searches and exports during writes and merges each see one commit', async () => {
  const createVersion = (number) =>
    Array.from({ length: 40 }, (_, i) => ({ id: `d${i}`, text: 'A thin wing.', version: number }));
  await withIndex(createTempDirectory(), async (index) => {
    await index.add(createVersion(0));
    const initialExport = index.export()[Symbol.asyncIterator]();
    await initialExport.next();
    let isWriting = true;
    const pendingWrites = (async () => {
      for (let number = 1; number <= 20; number++) {
        await index.add([...createVersion(number), { id: `other${number}`, text: 'Slats.' }]);
        if (number % 12 === 0) await index.compact();
      }
    })().finally(() => {
      isWriting = false;
    });
    const observedVersions = new Set();
    while (isWriting) {
      const { hits, facets } = await index.search('wing', { limit: 50, facets: ['version'] });
      const { version } = hits[0].fields;
      expect(hits.map(({ fields }) => fields.version)).toEqual(Array(40).fill(version));
      expect(facets.version).toEqual([{ value: `${version}`, count: 40 }]);
      observedVersions.add(version);
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
    await pendingWrites;
    expect(observedVersions.size).toBeGreaterThan(5);
    for (let i = 1; i < 40; i++) expect((await initialExport.next()).value.version).toBe(0);
    expect((await initialExport.next()).done).toBe(true);
  });
});

test('compaction reclaims the space of deleted documents', async () => {
  const documents = new SeededRandom('space').generateDocuments(2000);
  await withIndex(createTempDirectory(), async (index) => {
    const { bytesAfter: emptyBytes } = await index.compact();
    await index.add(documents);
    await index.delete(documents.slice(1100).map(({ id }) => id));
    const { bytesBefore, bytesAfter } = await index.compact();
    expect(bytesAfter - emptyBytes).toBeLessThan(0.7 * (bytesBefore - emptyBytes));
    expect(await index.stats()).toMatchObject({ deleted: 0, segments: 1 });
    expect([...(await exportDocuments(index)).values()]).toEqual(documents.slice(0, 1100));
  });
});

test('a cache that is smaller than the index gives the same responses', () =>
  withTempDirectory(async (directory) => {
    const random = new SeededRandom('cache');
    const documents = Array.from({ length: 6000 }, (_, i) => random.generateDocument(`d${i}`));
    const expected = await withIndex(directory, (index) => index.add(documents).then(() => collectReadResults(index)));
    await expect(openIndex(directory, { cacheBytes: 999_999 })).rejects.toThrow('cacheBytes must be an integer');
    const index = await openIndex(directory, { cacheBytes: 1_000_000 });
    expect((await index.stats()).bytes).toBeGreaterThan(2_000_000);
    expect(await collectReadResults(index)).toEqual(expected);
    await index.close();
  }));
