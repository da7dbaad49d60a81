import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from 'tar-stream';
import { describe, expect, test } from 'vitest';
import { connect } from '../dist/lib/index.js';
import { serve } from '../dist/lib/server.js';
import { collectReadResults, SeededRandom } from '../scripts/durability/collection.ts';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { clusterUrl, createIndexUrlFactory, openTestIndex } from './support/cluster.ts';
import { readVerifiedIds } from './support/library.ts';
import { PAPERS, startMockServer, startTestServer } from './support/server.ts';

const createIndexUrl = createIndexUrlFactory();
const SETTINGS = { language: 'none', model: 'book', fields: { title: 3, text: 1 } };

async function openPopulatedIndex(location = createTempDirectory()) {
  const index = await openTestIndex(location, SETTINGS);
  await index.add(new SeededRandom('backup').generateDocuments(40));
  await index.delete(['d7']);
  return index;
}

async function expectEquivalentBackup(index) {
  const directory = join(createTempDirectory(), 'new/copy');
  expect(await index.backup(directory)).toEqual({ directory, documents: 39 });
  const copy = await openTestIndex(directory, { create: false });
  expect(await copy.stats()).toMatchObject({ language: 'none', model: 'book', fields: (await index.stats()).fields });
  return copy;
}

describe('backup', () => {
  test('of a directory has the same settings and results', async () => {
    const index = await openPopulatedIndex();
    expect(await collectReadResults(await expectEquivalentBackup(index))).toEqual(await collectReadResults(index));
  });

  test('through a server has the same settings and results, and requires the write token', async () => {
    const index = await openPopulatedIndex();
    const server = await serve(index, { port: 0 });
    const [writer, reader] = await Promise.all(
      [server.token, server.readToken].map((token) => connect(server.url, { token })),
    );
    expect(await collectReadResults(await expectEquivalentBackup(writer))).toEqual(await collectReadResults(index));
    await expect(reader.backup(createTempDirectory())).rejects.toMatchObject({ code: 'unauthorized' });
    await Promise.all([writer.close(), reader.close(), server.close()]);
  });

  test.skipIf(!clusterUrl)('of a cluster is a directory with the same settings and documents', async () => {
    const index = await openPopulatedIndex(createIndexUrl());
    expect(await (await expectEquivalentBackup(index)).get('d3')).toEqual(await index.get('d3'));
  });

  test('copies one commit while the index is rewritten', async () => {
    const index = await openPopulatedIndex();
    const directory = createTempDirectory();
    const remainingIds = Array.from({ length: 40 }, (_, i) => `d${i}`);
    const [{ documents }] = await Promise.all([index.backup(directory), index.delete(remainingIds), index.compact()]);
    expect([0, 39]).toContain(documents);
    expect(await readVerifiedIds(directory)).toHaveLength(documents);
  });

  test('rejects a URL and a directory that is not empty', async () => {
    const index = await openPopulatedIndex();
    const directory = createTempDirectory();
    writeFileSync(join(directory, 'notes.txt'), 'Mine.');
    for (const target of [directory, index.location, 'https://search.example.org/copy', '']) {
      await expect(index.backup(target)).rejects.toMatchObject({ code: 'usage' });
    }
    expect(readdirSync(directory)).toEqual(['notes.txt']);
  });

  test.each([
    ['../outside', /unexpected entry/],
    ['leveldb/CURRENT', /truncated/],
  ])('leaves nothing after receiving an archive with only %s', async (name, expectedMessage) => {
    const { url } = await startMockServer((request, response) => {
      if (request.url.startsWith('/api/health')) return response.end('{"name":"termwise"}');
      const archive = pack();
      archive.entry({ name }, 'contents');
      archive.finalize();
      archive.pipe(response);
    });
    const directory = createTempDirectory();
    await expect((await connect(url)).backup(directory)).rejects.toThrow(expectedMessage);
    expect(readdirSync(directory)).toEqual([]);
  });

  test('works from the command and with tar, while the index is served', async () => {
    const { url, directory, writeHeaders } = await startTestServer();
    const cwd = createTempDirectory();
    const { stdout } = await runTermwise(['backup', 'copy', '--index', directory], { cwd });
    expect(stdout).toContain(`Copied ${PAPERS.length} documents to`);
    const input = Buffer.from(await (await fetch(`${url}/api/backup`, { headers: writeHeaders })).arrayBuffer());
    mkdirSync(join(cwd, 'extracted'));
    execFileSync('tar', ['-xf', '-', '-C', 'extracted'], { cwd, input });
    for (const name of ['copy', 'extracted']) {
      expect(await withIndex(join(cwd, name), (copy) => copy.get('stall'))).toEqual(
        PAPERS.find(({ id }) => id === 'stall'),
      );
    }
  });
});
