import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { importBuiltLibrary } from '../scripts/build-output.ts';
import { SeededRandom } from '../scripts/durability/collection.ts';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { CLI_PATH, createTempDirectory, runTermwise } from './support/cli.ts';
import { createScriptArguments, readVerifiedIds, startNode } from './support/library.ts';

const { openIndex } = await importBuiltLibrary();
const createDocument = (id, text = 'A wing stalls.') => ({ id, text });
const toJsonLines = (documents) => documents.map((document) => `${JSON.stringify(document)}\n`).join('');
/** Large enough to be indexed by worker threads. */
const largeDocuments = new SeededRandom('large')
  .generateDocuments(300)
  .map((document) => ({ ...document, $padding: 'x'.repeat(8000) }));
const blockForever = () => new Promise(() => {});

/** Creates a working directory whose `.termwise` index contains the document "existing". */
async function createProject() {
  const cwd = createTempDirectory();
  await withIndex(join(cwd, '.termwise'), (index) => index.add([createDocument('existing')]));
  return { cwd, directory: join(cwd, '.termwise') };
}

describe('a write', () => {
  test.each([
    ['an invalid document', () => [createDocument('existing', 'Changed.'), { id: 'bad' }], { code: 'input' }],
    ['an invalid document after many valid ones', () => [...largeDocuments, { id: 7, text: '' }], { code: 'input' }],
    [
      'a source that throws',
      async function* () {
        yield* largeDocuments;
        throw new Error('source failed');
      },
      { message: 'source failed' },
    ],
  ])('is rolled back after %s', async (_, createDocuments, expectedError) => {
    const { directory } = await createProject();
    await withIndex(directory, async (index) => {
      await expect(index.add(createDocuments())).rejects.toMatchObject(expectedError);
      await index.add([createDocument('later')]);
      expect(await index.get('existing')).toEqual(createDocument('existing'));
    });
    expect(await readVerifiedIds(directory)).toEqual(['existing', 'later']);
  });

  test('is applied in call order, and close waits for it', async () => {
    const directory = createTempDirectory();
    const index = await openIndex(directory);
    const writes = [
      index.add(largeDocuments),
      index.delete(largeDocuments.slice(1).map(({ id }) => id)),
      index.add([createDocument('d0', 'Last.')]),
    ];
    const pendingClose = index.close();
    await expect(index.add([createDocument('late')])).rejects.toMatchObject({ code: 'closed' });
    await pendingClose;
    expect(await readVerifiedIds(directory)).toEqual(['d0']);
    expect(await withIndex(directory, (reopened) => reopened.get('d0'))).toEqual(createDocument('d0', 'Last.'));
    expect(await Promise.all(writes)).toEqual([
      { added: 300, replaced: 0 },
      { deleted: 299 },
      { added: 0, replaced: 1 },
    ]);
  });

  test('copies the own properties of a document at call time', async () => {
    const directory = createTempDirectory();
    await withIndex(directory, async (index) => {
      const reusedDocument = createDocument('');
      await Promise.all(['a', 'b'].map((id) => index.add([Object.assign(reusedDocument, { id })])));
      await index.add([Object.assign(Object.create({ toJSON: () => ({}) }), createDocument('c'))]);
      await expect(index.add([Object.create(createDocument('inherited'))])).rejects.toMatchObject({ code: 'input' });
    });
    expect(await readVerifiedIds(directory)).toEqual(['a', 'b', 'c']);
  });

  test('is aborted by its signal while its source is blocked', async () => {
    const { directory } = await createProject();
    const controller = new AbortController();
    async function* generateThenBlock() {
      yield createDocument('dropped');
      setImmediate(() => controller.abort());
      await blockForever();
    }
    await expect(
      withIndex(directory, (index) => index.add(generateThenBlock(), { signal: controller.signal })),
    ).rejects.toThrow(/aborted/);
    expect(await readVerifiedIds(directory)).toEqual(['existing']);
  });

  test.each(['', 'process.exit();'])(
    'is durable if the process exits without calling close: "%s"',
    async (exitStatement) => {
      const { cwd, directory } = await createProject();
      const body = `await (await openIndex('.termwise')).add([{ id: 'new', text: 'wing '.repeat(20000) }]); ${exitStatement}`;
      expect(await startNode(createScriptArguments(body), { cwd }).exited).toMatchObject({ code: 0, stderr: '' });
      expect(await readVerifiedIds(directory)).toEqual(['existing', 'new']);
    },
  );

  test('is rejected if the directory was replaced by another index', async () => {
    const { cwd, directory } = await createProject();
    await withIndex(directory, async (staleIndex) => {
      rmSync(directory, { recursive: true });
      await runTermwise(['index', '-'], { cwd, input: toJsonLines([createDocument('other')]) });
      await expect(staleIndex.add([createDocument('rejected')])).rejects.toThrow(/deleted, moved or replaced/);
    });
    expect(await readVerifiedIds(directory)).toEqual(['other']);
  });
});

test('SIGINT prints a message and leaves a consistent index, even while stdin is blocked', async () => {
  const cwd = createTempDirectory();
  const { child, exited } = startNode([CLI_PATH, 'index', '-'], { cwd });
  await new Promise((resolve) => child.stdin.write(toJsonLines(largeDocuments), resolve));
  await vi.waitUntil(() => existsSync(join(cwd, '.termwise/termwise.json')), { timeout: 60_000 });
  child.kill('SIGINT');
  expect(await exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Stopped with 0 documents saved[^\n]*\n$/),
  });
  expect(await readVerifiedIds(join(cwd, '.termwise'))).toEqual([]);
});

test('a terminated worker fails its write immediately, and the next write starts a new worker', async () => {
  const { directory } = await createProject();
  async function* generateThenBlock() {
    yield* largeDocuments;
    await blockForever();
  }
  await withIndex(directory, async (index) => {
    process.once('worker', (worker) => worker.terminate());
    await expect(index.add(generateThenBlock())).rejects.toThrow(/indexing thread failed.*intact/);
    expect(await index.stats()).toMatchObject({ documents: 1 });
    await index.add(largeDocuments);
  });
  expect(await readVerifiedIds(directory)).toHaveLength(301);
});

describe('a full disk', () => {
  /** The file size limit that simulates a full disk, in blocks of 512 bytes. */
  const fileBlocks = 400;

  async function createDiskFullProject() {
    const project = await createProject();
    // Opening moves the models from LevelDB's log into a table, which is larger than the limit.
    await readVerifiedIds(project.directory);
    writeFileSync(join(project.cwd, 'many.jsonl'), toJsonLines(new SeededRandom('full').generateDocuments(1000)));
    return project;
  }

  test('fails the command with a message and a consistent index, and a rerun succeeds', async () => {
    const { cwd, directory } = await createDiskFullProject();
    const { code, stderr } = await startNode([CLI_PATH, 'index', 'many.jsonl'], { cwd, fileBlocks }).exited;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^[^\n]*the disk is full[^\n]*\n$/) });
    expect(await readVerifiedIds(directory)).toEqual(['existing']);
    expect(await runTermwise(['index', 'many.jsonl'], { cwd })).toMatchObject({ code: 0 });
    expect(await readVerifiedIds(directory)).toHaveLength(1001);
  });

  test('leaves an open index searchable, and loses no acknowledged write', async () => {
    const { cwd, directory } = await createDiskFullProject();
    const body = `
      const index = await openIndex('.termwise');
      let added = 0;
      const addDocument = () => index.add([{ id: 'n' + added, text: 'rotor', $noise: crypto.getRandomValues(new Int32Array(5000)).join() }]);
      const errorMessage = await (async () => { for (;; added++) await addDocument(); })().catch((error) => error.message);
      console.log(JSON.stringify({ added, errorMessage, total: (await index.search('rotor', { total: true })).total }));
      await index.close();`;
    const { stdout, stderr } = await startNode(createScriptArguments(body), { cwd, fileBlocks }).exited;
    expect(stderr).toBe('');
    const { added, errorMessage, total } = JSON.parse(stdout);
    expect(added).toBeGreaterThan(0);
    expect({ errorMessage, total }).toEqual({
      errorMessage: expect.stringContaining('the disk is full'),
      total: added,
    });
    expect(await readVerifiedIds(directory)).toHaveLength(added + 1);
  });

  test('during index creation leaves a directory in which a rerun succeeds', async () => {
    const cwd = createTempDirectory();
    writeFileSync(join(cwd, 'note.txt'), 'A wing stalls.');
    expect((await startNode([CLI_PATH, 'index', 'note.txt'], { cwd, fileBlocks: 8 }).exited).stderr).toContain(
      'disk is full',
    );
    expect(await runTermwise(['index', 'note.txt'], { cwd })).toMatchObject({ code: 0 });
    expect(await readVerifiedIds(join(cwd, '.termwise'))).toEqual(['note.txt']);
  });
});
