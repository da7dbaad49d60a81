/** The fixture has the requests with which a format 1 client created and filled an index, except for its models. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { exportDocuments } from '../scripts/durability/collection.ts';
import { createTempDirectory } from './support/cli.ts';
import { clusterUrl, createIndexUrlFactory, openTestIndex, sendRequest, warnIfSkipped } from './support/cluster.ts';
import { expectSameSearchResults } from './support/parity.ts';

warnIfSkipped('the migration from format 1');
const createIndexUrl = createIndexUrlFactory();
const FIXTURE = JSON.parse(readFileSync(new URL('fixtures/format-1/opensearch.json', import.meta.url), 'utf8'));
const DOCUMENTS = FIXTURE.bulk
  .flatMap(({ json }) => (json ? JSON.parse(json) : []))
  .filter(({ id }) => id !== 'deleted');
const FORBIDDEN = { status: 403, body: { error: { type: 'security_exception' } } };

function sendBulk(url, lines) {
  const body = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return fetch(`${url}/_bulk?refresh=true`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

async function createFormat1Index() {
  const url = createIndexUrl();
  const models = `models-${createHash('sha256').digest('hex')}`;
  const records = { [models]: { tagger: '', terms: '' }, setup: { settings: FIXTURE.settings, models }, commit: 'any' };
  await sendRequest('PUT', url, FIXTURE.definition);
  await sendBulk(url, [
    ...Object.entries(records).flatMap(([_id, record]) => [{ index: { _id } }, { json: JSON.stringify(record) }]),
    ...FIXTURE.bulk,
  ]);
  return url;
}

/** Returns the URL of the same index behind a proxy, which forwards a request unless `intercept` returns a response. */
async function startProxy(url, intercept) {
  const server = createServer(async (request, response) => {
    const [method, body] = [request.method, await text(request)];
    const interception = await intercept(request.url, body);
    const headers = { 'content-type': 'application/json' };
    const forwarded = interception
      ? undefined
      : await fetch(clusterUrl + request.url, { method, headers, body: body || undefined });
    response.writeHead((interception ?? forwarded).status, headers);
    response.end(interception ? JSON.stringify(interception.body) : await forwarded.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${new URL(url).pathname}`;
}

async function expectCompleteIndex(index) {
  expect(await exportDocuments(index)).toEqual(new Map(DOCUMENTS.map((document) => [document.id, document])));
  expect(await index.verify()).toEqual({ documents: DOCUMENTS.length });
  expect(await index.stats()).toMatchObject({ format: 2, language: 'en', model: 'book' });
  const referenceIndex = await openTestIndex(createTempDirectory(), { model: 'book', fields: { title: 2, text: 1 } });
  await referenceIndex.add(DOCUMENTS);
  await expectSameSearchResults(referenceIndex, index, 'child glider', { explain: true, facets: ['tags'] });
  await expectSameSearchResults(referenceIndex, index, 'rudder', { filters: { year: { lt: 2000 } }, sections: true });
  await expectSameSearchResults(referenceIndex, index, '', { filters: { $source: 'notes/rotor.txt' } });
}

describe.skipIf(!clusterUrl)('a format 1 index on a cluster', () => {
  beforeEach(() => {
    const spy = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    return () => spy.mockRestore();
  });

  it('is migrated once, with its documents, settings and source records', async () => {
    const url = await createFormat1Index();
    await expectCompleteIndex(await openTestIndex(url));
    await (await openTestIndex(url)).stats();
    expect(process.emitWarning).toHaveBeenCalledOnce();
  });

  it('loses nothing if its migration is interrupted at any step, and resumes it', async () => {
    const url = await createFormat1Index();
    const bulkSizes = [];
    for (const failingPath of ['/_settings', '/_mapping', '/_bulk', '/_create/models', '/_doc/setup', '/_doc/commit']) {
      const proxyUrl = await startProxy(url, async (path, body) => {
        const lines = path.includes('/_bulk')
          ? body
              .trim()
              .split('\n')
              .map((line) => JSON.parse(line))
          : [];
        if (lines.length > 0) bulkSizes.push(lines.length / 2);
        if (!path.includes(failingPath)) return undefined;
        if (lines.length > 0) await sendBulk(url, lines.slice(0, 2));
        return FORBIDDEN;
      });
      await expect(openIndex(proxyUrl), failingPath).rejects.toThrow('with write permission');
    }
    expect(bulkSizes).toEqual([DOCUMENTS.length, DOCUMENTS.length - 1]);
    await expectCompleteIndex(await openTestIndex(url));
  });

  it('can be migrated by concurrent clients, and repairs a late write of a format 1 client', async () => {
    const url = await createFormat1Index();
    const indexes = await Promise.all([openTestIndex(url), openTestIndex(url)]);
    await sendBulk(url, FIXTURE.bulk.slice(0, 2));
    await indexes[0].stats();
    await expectCompleteIndex(indexes[1]);
  });

  it('retains a document whose sections would exceed the request size limit', async () => {
    const proxyUrl = await startProxy(await createFormat1Index(), (path, body) =>
      path.includes('/_bulk') && body.includes('"sections"') ? { status: 413, body: {} } : undefined,
    );
    const index = await openTestIndex(proxyUrl);
    expect(process.emitWarning).toHaveBeenCalledWith(expect.stringMatching(/"manual".*one section/), 'Termwise');
    expect(await index.verify()).toEqual({ documents: DOCUMENTS.length });
    const { hits } = await index.search('painted');
    expect(hits).toMatchObject([{ id: 'manual', section: { start: 0, end: DOCUMENTS[0].text.length } }]);
  });
});
