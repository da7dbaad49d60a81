/** Error handling of the OpenSearch store, tested against a mock on loopback. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { EMPTY_RESPONSE, repeatFault, startMockCluster } from './support/mock-cluster.ts';

const DOCUMENTS = ['a', 'b', 'c'].map((id) => ({ id, text: 'A wing stalls.' }));
const QUEUE_FULL = { status: 429, error: { type: 'rejected_execution_exception', reason: 'the queue is full' } };
const SHARD_FAILURE = { total: 2, successful: 1, failed: 1, failures: [{ reason: { type: 'node_closed_exception' } }] };

async function openMockIndex(retryTimeoutMs = 60_000) {
  const mock = await startMockCluster();
  const index = await openIndex(mock.url, { wait: retryTimeoutMs });
  onTestFinished(() => index.close());
  return { mock, index };
}

function setEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(`TERMWISE_OPENSEARCH_${name}`, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

describe('writing', () => {
  it('retries only the failed items of a bulk response with status 200', async () => {
    const { mock, index } = await openMockIndex();
    const failTwice = repeatFault(2, QUEUE_FULL);
    mock.getItemFailure = ({ id }) => (id === 'b' ? failTwice() : undefined);
    expect(await index.add(DOCUMENTS)).toEqual({ added: 3, replaced: 0 });
    expect(mock.storedIds).toEqual(['a', 'c', 'b']);
  });

  it.each([[[429, QUEUE_FULL]], [[503, '<h1>Unavailable</h1>']], ['drop']])('retries after %j', async (response) => {
    const { mock, index } = await openMockIndex();
    mock.faults._bulk = repeatFault(2, response);
    await index.add(DOCUMENTS);
    expect(mock.storedIds).toEqual(['a', 'b', 'c']);
  });

  it('backs off, and fails after the retry timeout if the cluster stays overloaded', async () => {
    const { mock, index } = await openMockIndex(500);
    mock.faults._bulk = () => [429, QUEUE_FULL];
    await expect(index.add(DOCUMENTS)).rejects.toThrow(/the queue is full.*overloaded/);
    expect(mock.requests.filter(({ endpoint }) => endpoint === '_bulk').length).toBeLessThan(8);
  });

  it('names a rejected document, and does not write the fingerprint of its source', async () => {
    const { mock, index } = await openMockIndex();
    mock.getItemFailure = ({ id }) =>
      id === 'b' ? { status: 400, error: { type: 'mapper_parsing_exception' } } : undefined;
    const pendingAdd = index.add([...DOCUMENTS, { id: 'last', text: '', $source: 'file', $stamp: '1' }]);
    await expect(pendingAdd).rejects.toThrow('rejected the document "b" with status 400 (mapper_parsing_exception)');
    expect(mock.storedIds).toEqual(['a', 'c']);
  });

  it('limits the request size, and bisects a request after status 413', async () => {
    const { mock, index } = await openMockIndex();
    const createLargeDocument = (id, length) => ({ id, text: '', $padding: 'é'.repeat(length) });
    mock.faults._bulk = (body) => (body.length > 1_000_000 ? [413, ''] : undefined);
    await index.add(Array.from({ length: 20 }, (_, i) => createLargeDocument(`d${i}`, 200_000)));
    expect(new Set(mock.storedIds).size).toBe(20);
    expect(Math.max(...mock.requests.map(({ body }) => Buffer.byteLength(body)))).toBeLessThanOrEqual(5_000_000);
    await expect(index.add([createLargeDocument('huge', 1_100_000)])).rejects.toThrow(
      /"huge".*http.max_content_length/,
    );
  });

  it('reports no commit after a failed refresh or an incomplete bulk response', async () => {
    const { mock, index } = await openMockIndex(0);
    const onCommit = vi.fn();
    mock.faults = { _refresh: () => [200, { _shards: SHARD_FAILURE }] };
    await expect(index.add(DOCUMENTS, { onCommit })).rejects.toThrow('Only 1 of the 2 shards');
    mock.faults = { _bulk: () => [200, { items: [] }] };
    await expect(index.add(DOCUMENTS, { onCommit })).rejects.toMatchObject({ code: 'failed' });
    expect(onCommit).not.toHaveBeenCalled();
  });
});

describe('searching', () => {
  it.each([
    ['Only 1 of the 2 shards', { _shards: SHARD_FAILURE }],
    ['Only 1 of the 2 shards', { _shards: { total: 2, successful: 1, failed: 0 } }],
    ['timed out', { timed_out: true }],
  ])('fails with "%s" instead of returning partial results', async (message, overrides) => {
    const { mock, index } = await openMockIndex(0);
    const partialResponse = { ...EMPTY_RESPONSE, ...overrides };
    for (const faults of [
      { _search: () => [200, partialResponse] },
      { _msearch: () => [200, { responses: [partialResponse] }] },
    ]) {
      mock.faults = faults;
      await expect(index.search('wing')).rejects.toThrow(message);
    }
    mock.faults = {};
    expect((await index.search('wing')).hits).toEqual([]);
  });

  it('retries a search after a shard failure or an item failure', async () => {
    const { mock, index } = await openMockIndex();
    mock.faults._search = repeatFault(1, [200, { ...EMPTY_RESPONSE, _shards: SHARD_FAILURE }]);
    mock.faults._msearch = repeatFault(1, [200, { responses: [QUEUE_FULL] }]);
    expect((await index.search('wing')).terms).toHaveLength(1);
  });

  it('fails an export that returns fewer hits than its total', async () => {
    const { mock, index } = await openMockIndex();
    mock.faults._search = () => [200, { ...EMPTY_RESPONSE, hits: { total: { value: 2 }, hits: [{ _id: 'setup' }] } }];
    const exportAll = async () => {
      for await (const _ of index.export());
    };
    await expect(exportAll()).rejects.toThrow('omitted 1 documents');
  });
});

describe('opening', () => {
  it('sends only GET requests if the URL is a missing index, a foreign index or not an index', async () => {
    const mock = await startMockCluster();
    await expect(openIndex(mock.url, { create: false })).rejects.toMatchObject({ code: 'not-found' });
    for (const [response, message] of [
      [[200, { papers: { settings: {}, mappings: {} } }], 'not a Termwise index'],
      [[200, '<h1>Welcome</h1>'], 'URL of an OpenSearch index'],
      [[404, { message: 'No such page' }], 'URL of an OpenSearch index'],
    ]) {
      mock.faults[''] = () => response;
      await expect(openIndex(mock.url)).rejects.toThrow(message);
    }
    expect(new Set(mock.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  });

  it('fails over to another node', async () => {
    const [failedNode, healthyNode] = [await startMockCluster(), await startMockCluster()];
    failedNode.faults = new Proxy({}, { get: () => () => 'drop' });
    const index = await openIndex(`${failedNode.url}?nodes=${new URL(healthyNode.url).host}`);
    await index.add(DOCUMENTS);
    await index.close();
    expect(healthyNode.storedIds).toEqual(['a', 'b', 'c']);
  });

  it('sends credentials from the environment, and omits them from errors', async () => {
    const mock = await startMockCluster();
    setEnvironment({ USER: 'reader', PASSWORD: 'open sesame' });
    const encodedCredentials = Buffer.from('reader:open sesame').toString('base64');
    for (const response of [[401, ''], [403, { error: { reason: 'no permissions for reader' } }], 'drop']) {
      mock.faults[''] = () => response;
      const error = await openIndex(mock.url).catch((error) => error);
      expect(error.code).toBe(response === 'drop' ? 'failed' : 'unauthorized');
      expect(inspect(error, { depth: null, showHidden: true })).not.toMatch(
        new RegExp(`sesame|for reader|${encodedCredentials}`),
      );
    }
    expect(mock.requests[0].authorization).toBe(`Basic ${encodedCredentials}`);
  });

  it('rejects credentials in the URL without printing or sending them', async () => {
    const mock = await startMockCluster();
    for (const command of [['search', 'wing'], ['index', '-'], ['stats']]) {
      const { code, stdout, stderr } = await runTermwise([
        ...command,
        '--index',
        mock.url.replace('//', '//me:sesame@'),
      ]);
      expect([code, stdout]).toEqual([2, '']);
      expect(stderr).toContain('TERMWISE_OPENSEARCH_PASSWORD');
      expect(stderr).not.toContain('sesame');
    }
    expect(mock.requests).toEqual([]);
  });

  it('trusts a certificate only from a configured CA, and for the matching host', async () => {
    const directory = createTempDirectory();
    async function startTlsServer(name) {
      const [key, cert] = [join(directory, 'key.pem'), join(directory, 'cert.pem')];
      const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext'.split(' ');
      execFileSync('openssl', [...request, `subjectAltName=${name}`, '-keyout', key, '-out', cert], { stdio: 'pipe' });
      return startMockCluster({ key: readFileSync(key), cert: readFileSync(cert) });
    }
    const trustedServer = await startTlsServer('IP:127.0.0.1');
    await expect(openIndex(trustedServer.url)).rejects.toThrow('TERMWISE_OPENSEARCH_CA');
    expect(trustedServer.requests).toEqual([]);
    setEnvironment({ CA: join(directory, 'cert.pem') });
    await (await openIndex(trustedServer.url)).close();
    await expect(openIndex((await startTlsServer('DNS:other.test')).url)).rejects.toThrow('altnames');
  });
});
