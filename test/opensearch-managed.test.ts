/** Cluster configurations and administrative operations that Termwise does not control. */
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { clusterUrl, createIndexUrlFactory, openTestIndex, sendRequest, warnIfSkipped } from './support/cluster.ts';
import { EMPTY_RESPONSE, repeatFault, startMockCluster } from './support/mock-cluster.ts';

warnIfSkipped('administrative operations');
const createIndexUrl = createIndexUrlFactory();
const DOCUMENTS = ['a', 'b', 'c'].map((id) => ({ id, text: `A wing stalls ${id}.`, year: 1990 }));

describe('a mock cluster', () => {
  it('accepts a complete response that has terminated_early', async () => {
    const mock = await startMockCluster();
    const index = await openTestIndex(mock.url, { wait: 0 });
    mock.faults._search = () => [200, { ...EMPTY_RESPONSE, terminated_early: true }];
    expect((await index.search('wing', { total: true })).total).toBe(0);
  });

  it.each(['hang', 'stall'])('times out after a %s, and can be closed', async (fault) => {
    const mock = await startMockCluster();
    const index = await openIndex(`${mock.url}?timeout=1`);
    mock.faults._search = () => fault;
    await expect(index.search('wing')).rejects.toThrow('did not respond within 1 s');
    await index.close();
  });

  it('derives the timeout from wait, and fails over from a hung node', async () => {
    const [hungNode, healthyNode] = [await startMockCluster(), await startMockCluster()];
    hungNode.faults = new Proxy({}, { get: () => () => 'hang' });
    const [index] = await Promise.all([
      openTestIndex(`${hungNode.url}?nodes=${new URL(healthyNode.url).host}`, { wait: 3000 }),
      expect(openIndex(hungNode.url, { wait: 4000 })).rejects.toThrow('did not respond within 4 s'),
    ]);
    await index.add(DOCUMENTS);
    expect(healthyNode.storedIds).toEqual(['a', 'b', 'c']);
  });

  it('gets one copy per zone if it requires balanced zones', async () => {
    const mock = await startMockCluster();
    const reason =
      'Validation Failed: 1: expected max cap on auto expand to be a multiple of total awareness attributes [3];';
    mock.faults[''] = (body) => (body.includes('"0-1"') ? [400, { error: { reason } }] : undefined);
    await openTestIndex(mock.url);
    const { body } = mock.requests.findLast(({ method, endpoint }) => method === 'PUT' && endpoint === '');
    expect(JSON.parse(body).settings.index.auto_expand_replicas).toBe('0-2');
  });

  it('is searched on its primary shards if it uses segment replication', async () => {
    const mock = await startMockCluster();
    await openTestIndex(mock.url);
    const { papers } = (await sendRequest('GET', mock.url)).body;
    papers.settings.index.replication = { type: 'SEGMENT' };
    mock.faults[''] = () => [200, { papers }];
    await (await openTestIndex(mock.url)).search('wing rot*');
    const searches = mock.requests.filter(({ endpoint }) => endpoint.endsWith('search'));
    expect(new Set(searches.map(({ endpoint }) => endpoint))).toEqual(new Set(['_search', '_msearch']));
    for (const { url, body } of searches) expect(url + body).toContain('_primary_first');
  });

  it('has no index created if its version is unsupported', async () => {
    const mock = await startMockCluster();
    for (const [version, name] of [
      [{ distribution: 'opensearch', number: '2.9.0' }, 'OpenSearch 2.9.0'],
      [{ number: '8.15.0' }, 'Elasticsearch 8.15.0'],
    ]) {
      mock.faults['/'] = repeatFault(1, [200, { version }]);
      await expect(openIndex(mock.url)).rejects.toMatchObject({
        code: 'unsupported',
        message: expect.stringContaining(name),
      });
    }
    expect(mock.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
    mock.faults['/'] = () => [403, { error: { type: 'security_exception' } }];
    await openTestIndex(mock.url);
  });
});

describe.skipIf(!clusterUrl)('an OpenSearch index', () => {
  function spyOnWarnings() {
    const spy = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => spy.mockRestore());
    return spy;
  }

  it('has the same scores under concurrent segment search', async () => {
    const url = createIndexUrl();
    const index = await openTestIndex(url);
    for (let segment = 1; segment <= 4; segment++) {
      await index.add(
        Array.from({ length: 400 }, (_, i) => ({ id: `${segment}-${i}`, text: 'wing '.repeat(segment) })),
      );
    }
    const searchWithNewHandle = async () =>
      (await openTestIndex(url)).search('wing', { limit: 1600, snippets: false, total: true });
    await sendRequest('PUT', `${url}/_settings`, { 'index.search.concurrent_segment_search.mode': 'none' });
    const expected = await searchWithNewHandle();
    const settings = {
      'index.search.concurrent_segment_search.mode': 'all',
      'index.search.concurrent.max_slice_count': 4,
    };
    expect((await sendRequest('PUT', `${url}/_settings`, settings)).status).toBe(200);
    await sendRequest('POST', `${url}/_cache/clear`);
    expect(await searchWithNewHandle()).toEqual(expected);
  });

  it.each([{ match_all: {} }, { term: { id: 'b' } }])('survives _update_by_query with %j', async (query) => {
    const warnings = spyOnWarnings();
    const url = createIndexUrl();
    const index = await openTestIndex(url);
    await index.add(DOCUMENTS);
    const expected = await index.search('wing', { facets: ['year'] });
    await sendRequest('POST', `${url}/_update_by_query?refresh=true`, { query });

    await expect(index.verify()).rejects.toThrow('no indexed fields');
    const exported = new Set();
    for await (const document of index.export()) exported.add(document);
    expect(exported).toEqual(new Set(DOCUMENTS));
    expect(await index.search('wing', { facets: ['year'] })).toEqual(expected);
    expect(await index.verify()).toEqual({ documents: 3 });
    expect(warnings).toHaveBeenCalledOnce();
  });

  it('reports damage if it cannot restore the indexed fields', async () => {
    spyOnWarnings();
    const url = createIndexUrl();
    const index = await openTestIndex(url);
    await index.add(DOCUMENTS);
    await sendRequest('POST', `${url}/_update_by_query?refresh=true`);
    await sendRequest('PUT', `${url}/_settings`, { 'index.blocks.write': true });
    await expect(index.stats()).rejects.toMatchObject({ code: 'damaged' });
  });

  it('is copied by _reindex into an index that Termwise created', async () => {
    spyOnWarnings();
    const [sourceUrl, preparedUrl, unpreparedUrl] = [createIndexUrl(), createIndexUrl(), createIndexUrl()];
    const source = await openTestIndex(sourceUrl, { language: 'none' });
    await source.add(DOCUMENTS);
    await openTestIndex(`${preparedUrl}?shards=2`);
    await sendRequest('POST', `${sourceUrl}/_refresh`);
    for (const url of [preparedUrl, unpreparedUrl]) {
      const body = { source: { index: sourceUrl.split('/').pop() }, dest: { index: url.split('/').pop() } };
      await sendRequest('POST', `${clusterUrl}/_reindex?refresh=true`, body);
    }
    const copy = await openTestIndex(preparedUrl);
    expect(await copy.stats()).toMatchObject({ documents: 3, language: 'none' });
    expect(await copy.search('wing')).toEqual(await source.search('wing'));
    await expect(openIndex(unpreparedUrl)).rejects.toThrow('destination of _reindex');
  });

  it('searches one of 990 fields of a document', async () => {
    const index = await openTestIndex(createIndexUrl());
    const createFields = (prefix) =>
      Object.fromEntries(Array.from({ length: 990 }, (_, i) => [`${prefix}${i}`, 'rotor']));
    await index.add(['a', 'b'].map((id) => ({ id, text: 'wing', ...createFields(id) })));
    const { hits } = await index.search('wing', { fields: { text: 1 }, sort: '-b500', explain: true });
    expect(hits.map(({ id, explanation }) => [id, explanation[0].length])).toEqual([
      ['b', 1],
      ['a', 1],
    ]);
  });
});
