import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { Level } from 'level';
import { afterEach, expect, test, vi } from 'vitest';
import { serve } from '../dist/lib/server.js';
import { exportDocuments } from '../scripts/durability/collection.ts';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { createTempDirectory } from './support/cli.ts';
import { openTestIndex } from './support/cluster.ts';
import { createScriptArguments, startNode } from './support/library.ts';
import { PAPERS, sendGet, sendRequest, startTestServer } from './support/server.ts';

function restoreFileSystem() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}

afterEach(restoreFileSystem);

function expectHealth(server, statusCode, status) {
  const fetchHealth = () => sendGet(server, '/api/health').then((response) => [response.status, response.body.status]);
  return expect.poll(fetchHealth, { timeout: 60_000 }).toEqual([statusCode, status]);
}

async function createClosedIndex() {
  const directory = createTempDirectory();
  await withIndex(directory, (index) => index.add(PAPERS));
  return directory;
}

test('replacing every document repeatedly stays within three times the size of a new index', async () => {
  const index = await openTestIndex(createTempDirectory());
  const documents = Array.from({ length: 20 }, (_, i) => ({
    id: `${i}`,
    text: 'wing',
    $noise: randomBytes(75_000).toString('base64'),
  }));
  const sizes = [];
  while (sizes.length < 12) {
    await index.add(documents);
    // An empty write waits for pending merges.
    await index.delete([]);
    sizes.push((await index.stats()).bytes);
  }
  expect(Math.max(...sizes)).toBeLessThan(3 * sizes[0]);
});

test('on a full disk, a server reads, reports its status, and writes again once there is space', async () => {
  const server = await startTestServer();
  const putDocument = () => sendRequest(server, 'PUT', '/api/documents/new', { text: 'wing' }, server.writeHeaders);
  await expectHealth(server, 200, 'ok');

  const diskFullError = new Error('IO error: No space left on device');
  vi.spyOn(Level.prototype, 'batch').mockRejectedValue(diskFullError);
  vi.spyOn(Level.prototype, '_open').mockRejectedValue(diskFullError);
  // The second write closes LevelDB, and fails to open it.
  for (const _ of [1, 2]) expect((await putDocument()).body.error.message).toContain('the disk is full');
  await expectHealth(server, 503, 'disk-full');
  expect((await sendGet(server, '/api/search?q=nozzle')).body.hits).toHaveLength(1);
  expect((await exportDocuments(server.index)).size).toBe(PAPERS.length);

  restoreFileSystem();
  await expectHealth(server, 200, 'ok');
  expect((await putDocument()).body).toEqual({ added: 1, replaced: 0 });
  expect(await server.index.verify()).toEqual({ documents: PAPERS.length + 1 });
});

test('a read-only directory can be searched, verified, backed up and served', async () => {
  const directory = await createClosedIndex();
  const { openSync } = fs;
  vi.spyOn(fs, 'openSync').mockImplementation((path, flags, mode) => {
    if (String(path).includes(join(directory, 'lock-'))) throw new Error('EROFS: read-only file system');
    return openSync(path, flags, mode);
  });
  const index = await openTestIndex(directory);
  expect((await index.search('nozzle')).hits).toHaveLength(1);
  expect(await index.verify()).toEqual({ documents: PAPERS.length });
  expect(await index.backup(createTempDirectory())).toMatchObject({ documents: PAPERS.length });
  await expect(index.delete(['stall'])).rejects.toMatchObject({
    code: 'failed',
    message: expect.stringContaining('read-only'),
  });
  const server = await serve(index, { port: 0 });
  await expectHealth(server, 200, 'read-only').finally(server.close);
});

test('the health route reports a damaged or closed index', async () => {
  const server = await startTestServer();
  fs.writeFileSync(join(server.directory, 'termwise.json'), '{"commit":');
  expect((await sendRequest(server, 'POST', '/api/verify', {}, server.writeHeaders)).status).toBe(500);
  await expectHealth(server, 503, 'damaged');
  const otherServer = await startTestServer();
  await otherServer.index.close();
  await expectHealth(otherServer, 503, 'unavailable');
});

test('a table that is truncated while it is mapped causes an error instead of SIGBUS', async () => {
  const body = `
    import { readdirSync, truncateSync } from 'node:fs';
    const index = await openIndex('.');
    for (const name of readdirSync('leveldb')) if (name.endsWith('.ldb')) truncateSync('leveldb/' + name);
    for (const call of [() => index.search('nozzle'), () => index.verify(), () => index.compact()]) {
      await call().catch((error) => console.log(error.code));
    }`;
  const { exited } = startNode(createScriptArguments(body), { cwd: await createClosedIndex() });
  expect(await exited).toMatchObject({ code: 0, stdout: 'damaged\n'.repeat(3) });
});
