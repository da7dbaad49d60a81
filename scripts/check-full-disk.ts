/** Fills a real file system under a served index, and checks that reads continue and that writes recover. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Command } from 'commander';
import { CLI_PATH, importBuiltLibrary } from './build-output.ts';
import { collectReadResults, SeededRandom } from './durability/collection.ts';
import { withIndex, withTempDirectory } from './durability/trial-helpers.ts';
import { startServerProcess } from './server-process.ts';

const MAX_FILE_SYSTEM_BYTES = 200_000_000;

const [mountPoint] = new Command('check-full-disk')
  .argument('<directory>', 'a directory on a scratch file system of 40 to 200 MB, such as a tmpfs')
  .parse().args;
const { blocks, bsize } = statfsSync(mountPoint);
assert(blocks * bsize <= MAX_FILE_SYSTEM_BYTES, `${mountPoint} is on a file system of over 200 MB, and is not filled.`);

const rootDirectory = mkdtempSync(join(mountPoint, 'termwise-'));
const [directory, fillerPath] = [join(rootDirectory, 'index'), join(rootDirectory, 'filler')];
const random = new SeededRandom(1);
const runCommand = (...args: string[]): string =>
  execFileSync(process.execPath, [CLI_PATH, ...args, '--index', directory], { encoding: 'utf8', stdio: 'pipe' });

try {
  const expected = await withIndex(directory, (index) =>
    index.add(random.generateDocuments(500)).then(() => collectReadResults(index)),
  );
  fillDisk();
  assert.match(runCommand('search', 'wing'), /wing/);
  assert.equal(runCommand('export').trim().split('\n').length, 500);
  await withTempDirectory(async (copy) => assert.match(runCommand('backup', copy), /500 documents/));
  assert.throws(() => runCommand('delete', 'd1'), /the disk is full/);
  console.log('With a full disk at opening: search, export and backup work, and a write reports the cause.');
  await checkServer(expected);
  console.log('With a full disk while serving: reads work, the status is reported, and writes resume.');
} finally {
  rmSync(rootDirectory, { recursive: true });
}

function fillDisk(): void {
  assert.throws(
    () => {
      for (;;) appendFileSync(fillerPath, Buffer.alloc(2 ** 20));
    },
    { code: 'ENOSPC' },
  );
}

/** Each round has one more failed write, since a second one also tries to reopen LevelDB. */
async function checkServer(initialResults: unknown[]): Promise<void> {
  rmSync(fillerPath);
  const server = await startServerProcess(directory);
  const checkStatus = async (expectedStatus: string): Promise<void> => {
    await setTimeout(500);
    assert.equal((await (await fetch(`${server.url}/api/health`)).json()).status, expectedStatus);
  };
  try {
    const index = await (await importBuiltLibrary()).connect(server.url, { token: server.token });
    let expected = initialResults;
    for (let round = 1; round <= 3; round++) {
      const documents = random.generateDocuments(100, `round${round}-`);
      fillDisk();
      for (let attempt = 0; attempt < round; attempt++) await assert.rejects(index.add(documents), /the disk is full/);
      await checkStatus('disk-full');
      assert.deepEqual(await collectReadResults(index), expected);
      rmSync(fillerPath);
      assert.deepEqual(await index.add(documents), { added: 100, replaced: 0 });
      await checkStatus('ok');
      await index.compact();
      expected = await collectReadResults(index);
    }
    await index.close();
  } finally {
    await server.stop();
  }
  assert.deepEqual(await withIndex(directory, (index) => index.verify()), { documents: 800 });
}
