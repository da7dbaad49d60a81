import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { describe, expect, test, vi } from 'vitest';
import { importBuiltLibrary, LIBRARY_URL } from '../scripts/build-output.ts';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { createScriptArguments, readVerifiedIds, startNode } from './support/library.ts';

const { openIndex } = await importBuiltLibrary();
const createDocument = (id) => ({ id, text: 'A wing stalls.' });

/** Opens `directory` from another process, and returns "opened" or the error code and message. */
async function openInSubprocess(directory) {
  const body = `await openIndex('.', { wait: 50 }).then(() => console.log('opened'), (e) => console.log(e.code, e.message));`;
  return (await startNode(createScriptArguments(body), { cwd: directory }).exited).stdout;
}

/** Opens `directory` in a worker thread that never closes it. `outcome` is "opened" or the error message. */
async function openInWorkerThread(directory) {
  const source = `import(${JSON.stringify(LIBRARY_URL)})
    .then(({ openIndex }) => openIndex(${JSON.stringify(directory)}, { wait: 50 }))
    .then(() => 'opened', (error) => error.message)
    .then((outcome) => require('node:worker_threads').parentPort.on('message', () => {}).postMessage(outcome));`;
  const thread = new Worker(source, { eval: true, execArgv: [] });
  return { thread, outcome: (await once(thread, 'message'))[0] };
}

describe('concurrent access', () => {
  test('concurrent commands are serialized, including index creation', async () => {
    const cwd = createTempDirectory();
    const runIndexCommand = (id) => runTermwise(['index', '-'], { cwd, input: JSON.stringify(createDocument(id)) });
    const runSearchCommand = () => runTermwise(['search', 'wing'], { cwd });
    const results = [
      ...(await Promise.all(['a', 'b', 'c'].map(runIndexCommand))),
      ...(await Promise.all([runSearchCommand(), runIndexCommand('d'), runSearchCommand()])),
    ];
    expect(results.filter(({ code }) => code !== 0)).toEqual([]);
    expect(await readVerifiedIds(join(cwd, '.termwise'))).toEqual(['a', 'b', 'c', 'd']);
  });

  test('a lock timeout names the lock owner and the remedy', async () => {
    const directory = createTempDirectory();
    expect(await withIndex(directory, () => openInSubprocess(directory))).toMatch(
      new RegExp(`^locked .*process ${process.pid} .*termwise serve`),
    );
    expect(await openInSubprocess(directory)).toBe('opened\n');
  });

  test('equivalent paths share one reference-counted handle', async () => {
    const parentDirectory = createTempDirectory();
    const directory = join(parentDirectory, 'index');
    symlinkSync(parentDirectory, join(parentDirectory, 'link'));
    const equivalentPaths = [
      directory,
      `${directory}/`,
      relative('.', directory),
      join(parentDirectory, 'link/index'),
      pathToFileURL(directory),
    ];
    const [lastHandle, ...otherHandles] = await Promise.all(
      equivalentPaths.map((path) => openIndex(path, { wait: 0 })),
    );
    await Promise.all(
      otherHandles.map((index, i) =>
        index.add([createDocument(`${i}`)]).then(() => Promise.all([index.close(), index.close()])),
      ),
    );
    expect((await lastHandle.search('wing')).hits).toHaveLength(4);
    const [, reopened] = await Promise.all([lastHandle.close(), openIndex(directory, { wait: 0 })]);
    expect(await reopened.stats().finally(() => reopened.close())).toMatchObject({ documents: 4 });
  });

  test('a reloaded copy of the library shares the handle', async () => {
    const directory = createTempDirectory();
    await withIndex(directory, async (first) => {
      vi.resetModules();
      const reloaded = await import(LIBRARY_URL);
      expect(reloaded.openIndex).not.toBe(openIndex);
      const second = await reloaded.openIndex(directory, { wait: 0 });
      await second.add([createDocument('a')]).finally(() => second.close());
      expect(await first.get('a')).toEqual(createDocument('a'));
    });
  });

  test('a sandbox with separate globals is rejected, because it would be a second writer', async () => {
    const directory = createTempDirectory();
    await withIndex(directory, async (first) => {
      vi.stubGlobal(Symbol.for('termwise.openFolders'), new Map());
      await expect(openIndex(directory, { wait: 0 }).finally(vi.unstubAllGlobals)).rejects.toMatchObject({
        code: 'locked',
      });
      await first.add([createDocument('a')]);
    });
  });

  test('a second thread is rejected, and the first thread retains its lock', async () => {
    const directory = createTempDirectory();
    await withIndex(directory, async (index) => {
      const { thread, outcome } = await openInWorkerThread(directory);
      await thread.terminate();
      expect(outcome).toContain('another thread');
      expect(await openInSubprocess(directory)).toMatch(/^locked/);
      await index.add([createDocument('a')]);
    });
  });

  test('copying an open index does not release its lock, and the copy is not locked', async () => {
    const [directory, copy] = [createTempDirectory(), createTempDirectory()];
    // After a write, LevelDB may remove a log file in the background, which would make the copy fail.
    await withIndex(directory, (index) => index.add([createDocument('a')]));
    await withIndex(directory, async () => {
      cpSync(directory, copy, { recursive: true });
      expect(await openInSubprocess(directory)).toMatch(/^locked/);
      expect(await readVerifiedIds(copy)).toEqual(['a']);
    });
  });

  test('two threads can repeatedly open, search and close one index', async () => {
    const directory = createTempDirectory();
    await withIndex(directory, (index) => index.add([createDocument('a')]));
    const source = `import(${JSON.stringify(LIBRARY_URL)}).then(async ({ openIndex }) => {
      let hitCount = 0;
      for (let i = 0; i < 15; i++) {
        const index = await openIndex(${JSON.stringify(directory)});
        hitCount += (await index.search('wing')).hits.length;
        await index.close();
      }
      require('node:worker_threads').parentPort.postMessage(hitCount);
    });`;
    const runThread = () => once(new Worker(source, { eval: true, execArgv: [] }), 'message');
    expect(await Promise.all([runThread(), runThread()])).toEqual([[15], [15]]);
  });

  test('a terminated thread releases its lock', async () => {
    const directory = createTempDirectory();
    const { thread, outcome } = await openInWorkerThread(directory);
    expect(outcome).toBe('opened');
    await expect(openIndex(directory, { wait: 0 })).rejects.toMatchObject({ code: 'locked' });
    await thread.terminate();
    expect(await readVerifiedIds(directory)).toEqual([]);
  });
});

describe('a directory without an index', () => {
  test.each([
    [{ '1.log': 'user data', 'notes.txt': 'user data' }],
    [{ CURRENT: 'MANIFEST-000002\n', '000003.log': 'user data' }],
    [{ 'leveldb/CURRENT': 'MANIFEST-000002\n', 'leveldb/000003.log': 'user data' }],
    [{ 'termwise.json': '{ "color": "red" }' }],
  ])('that contains %o is rejected and not modified', async (files) => {
    const directory = createTempDirectory();
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      writeFileSync(join(directory, name), content);
    }
    const names = readdirSync(directory, { recursive: true });
    await expect(openIndex(directory)).rejects.toThrow(/is not an index|termwise.json is missing/);
    expect(readdirSync(directory, { recursive: true })).toEqual(names);
    for (const [name, content] of Object.entries(files))
      expect(readFileSync(join(directory, name), 'utf8')).toBe(content);
  });

  test('is rejected if its path or a parent path is a file', async () => {
    const file = join(createTempDirectory(), 'notes.txt');
    writeFileSync(file, 'user data');
    for (const path of [file, join(file, 'index')])
      await expect(openIndex(path)).rejects.toThrow(/notes.txt is a file/);
    expect(readFileSync(file, 'utf8')).toBe('user data');
  });

  test.each(['search wing', 'stats', 'verify', 'export', 'compact', 'delete a'])(
    'is not created by %s',
    async (command) => {
      const cwd = createTempDirectory();
      const { code, stderr } = await runTermwise([...command.split(' '), '--index', 'mis/typed'], { cwd });
      expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('There is no index in') });
      expect(readdirSync(cwd)).toEqual([]);
    },
  );

  test('is not created for a model that cannot be read', async () => {
    const parentDirectory = createTempDirectory();
    writeFileSync(join(parentDirectory, 'bad.model'), 'not a model');
    await expect(
      openIndex(join(parentDirectory, 'index'), { model: join(parentDirectory, 'bad.model') }),
    ).rejects.toMatchObject({
      code: 'input',
    });
    expect(readdirSync(parentDirectory)).toEqual(['bad.model']);
  });
});
