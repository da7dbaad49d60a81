/** Behavior specific to a cluster: concurrent processes, foreign indexes and external modification. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { clusterUrl, createIndexUrlFactory, openTestIndex, sendRequest, warnIfSkipped } from './support/cluster.ts';
import { startMockCluster } from './support/mock-cluster.ts';

warnIfSkipped('sharing an index');
const createIndexUrl = createIndexUrlFactory();

async function updateRecord(url, id, transform) {
  const record = JSON.parse((await sendRequest('GET', `${url}/_doc/${id}`)).body._source.json);
  await sendRequest('PUT', `${url}/_doc/${id}`, { json: JSON.stringify(transform(record)) });
}

describe.skipIf(!clusterUrl)('an OpenSearch index', () => {
  it('is created once by concurrent clients, which all see every document', async () => {
    const url = createIndexUrl();
    const indexes = await Promise.all([1, 2, 3, 4].map(() => openTestIndex(url)));
    await Promise.all(indexes.map((index) => index.search('wing')));
    await Promise.all(indexes.map((index, i) => index.add([{ id: `d${i}`, text: 'wing', [`field${i}`]: 'rotor' }])));
    for (const index of indexes) expect((await index.search('rotor', { total: true })).total).toBe(4);
  });

  it('loses no field when concurrent clients update one document', async () => {
    const url = createIndexUrl();
    const indexes = await Promise.all([0, 1, 2].map(() => openTestIndex(url)));
    await indexes[0].add([{ id: 'a', text: 'wing' }]);
    await Promise.all(indexes.map((index, i) => index.update([{ id: 'a', [`field${i}`]: i }])));
    expect(await indexes[0].get('a')).toEqual({ id: 'a', text: 'wing', field0: 0, field1: 1, field2: 2 });
  });

  it('has one language, whichever concurrent client wins', async () => {
    const url = createIndexUrl();
    const results = await Promise.allSettled(['en', 'none'].map((language) => openTestIndex(url, { language })));
    expect(results.map(({ reason }) => reason?.code).sort()).toEqual(['usage', undefined]);
  });

  it('takes its shards and replicas from the URL on creation, and rejects different values later', async () => {
    const url = createIndexUrl();
    expect((await openTestIndex(`${url}?shards=2&replicas=1`)).location).toBe(url);
    const [{ settings }] = Object.values((await sendRequest('GET', url)).body);
    expect(settings.index).toMatchObject({ number_of_shards: '2', number_of_replicas: '1' });
    await expect(openIndex(`${url}?shards=5`)).rejects.toThrow('has shards=2, not 5');
  });

  it("does not modify another program's index", async () => {
    const url = createIndexUrl();
    await sendRequest('PUT', `${url}/_doc/1?refresh=true`, { name: 'foreign' });
    const before = await sendRequest('GET', url);
    await expect(openIndex(url)).rejects.toMatchObject({ code: 'format' });
    expect(await sendRequest('GET', url)).toEqual(before);
    expect((await sendRequest('GET', `${url}/_count`)).body.count).toBe(1);
  });

  it('rejects a newer format', async () => {
    const url = createIndexUrl();
    await openTestIndex(url);
    await sendRequest('PUT', `${url}/_mapping`, { _meta: { termwise: 99 } });
    await expect(openIndex(url)).rejects.toThrow('format 99');
  });

  it('is not created by a search, nor recreated by a write after it was deleted', async () => {
    const url = createIndexUrl();
    expect(await runTermwise(['search', 'wing', '--index', url])).toMatchObject({ code: 1, stdout: '' });
    expect((await sendRequest('GET', url)).status).toBe(404);
    const index = await openTestIndex(url);
    await sendRequest('DELETE', url);
    await expect(index.add([{ id: 'a', text: 'wing' }])).rejects.toMatchObject({ code: 'not-found' });
    expect((await sendRequest('GET', url)).status).toBe(404);
  });

  it('is rebuilt from its documents when its analysis version is older, which invalidates open handles', async () => {
    const url = createIndexUrl();
    const first = await openTestIndex(url, { language: 'none' });
    await first.add([{ id: 'a', text: 'Wings stall.' }]);
    await updateRecord(url, 'setup', (setup) => ({
      ...setup,
      settings: { ...setup.settings, language: 'en', analysisVersion: 0 },
    }));
    await expect(first.add([{ id: 'b', text: 'x' }])).rejects.toThrow('Open it again');
    expect((await (await openTestIndex(url)).search('wing')).hits).toHaveLength(1);
  });

  it('reports modified documents and models as damage', async () => {
    const url = createIndexUrl();
    const index = await openTestIndex(url);
    await sendRequest('PUT', `${url}/_doc/invalid?refresh=true`, { id: 'invalid', json: '{' });
    await expect(index.verify()).rejects.toMatchObject({ code: 'damaged' });
    const { models } = JSON.parse((await sendRequest('GET', `${url}/_doc/setup`)).body._source.json);
    await updateRecord(url, models, (record) => ({ ...record, terms: '' }));
    await expect(openIndex(url)).rejects.toMatchObject({ code: 'damaged' });
  });

  it.each([
    ['its field "size"', (fields) => ({ ...fields, size: 1 })],
    ['its field "points"', (fields) => ({ ...fields, json: fields.json.replace('1990', '1991') })],
    ['its postings', (fields) => ({ ...fields, stemStw: '' })],
    ['its postings', (fields) => ({ ...fields, stems: fields.stems.map((run) => `${run} ${run}`) })],
  ])('fails verification when %s and the stored JSON differ', async (reason, corruptFields) => {
    const document = { id: 'a', text: 'Wings stall.', year: 1990 };
    // The cluster does not return indexed fields, so they are captured from a request to the mock.
    const mock = await startMockCluster();
    await (await openTestIndex(mock.url)).add([document]);
    const [action, fields] = mock.requests
      .find(({ endpoint }) => endpoint === '_bulk')
      .body.split('\n', 2)
      .map((line) => JSON.parse(line));
    const url = createIndexUrl();
    const index = await openTestIndex(url);
    const documentUrl = `${url}/_doc/${action.index._id}?refresh=true`;
    await sendRequest('PUT', documentUrl, fields);
    await expect(index.verify()).resolves.toEqual({ documents: 1 });
    await sendRequest('PUT', documentUrl, corruptFields(fields));
    await expect(index.verify()).rejects.toMatchObject({ code: 'damaged', message: expect.stringContaining(reason) });
  });

  it('names the clause limit that a Boolean query exceeds', async () => {
    const index = await openTestIndex(createIndexUrl());
    await index.add([{ id: 'a', text: 'wing' }]);
    const query = Array.from({ length: 1100 }, (_, i) => `-"wing ${i}"`).join(' ');
    await expect(index.search(`wing ${query}`)).rejects.toThrow('max_clause_count');
  });

  it("retains another machine's files from a directory of the same name, unless --prune is set", async () => {
    const url = createIndexUrl();
    const runIndexCommand = async (cwd, ...flags) =>
      JSON.parse((await runTermwise(['index', 'notes', '--index', url, '--json', ...flags], { cwd })).stdout);
    const [first, second] = [createTempDirectory(), createTempDirectory()];
    for (const [workingDirectory, names] of [
      [first, ['a']],
      [second, ['b', 'c']],
    ]) {
      mkdirSync(join(workingDirectory, 'notes'));
      for (const name of names) writeFileSync(join(workingDirectory, 'notes', `${name}.txt`), `Wing ${name}.`);
      await runIndexCommand(workingDirectory);
    }
    expect(await runIndexCommand(second)).toMatchObject({ unchanged: 2, kept: 1, deleted: 0 });
    expect(await runIndexCommand(second, '--prune')).toMatchObject({ deleted: 1 });
  });

  it('is copied from a directory and back through export and index', async () => {
    const cwd = createTempDirectory();
    const locations = [join(cwd, 'first'), createIndexUrl(), join(cwd, 'last')];
    const document = { id: '007', title: 'Wings', text: 'A wing stalls.', meta: { n: [1, '2'] }, $source: 'a.md' };
    const first = await openIndex(locations[0]);
    await first.add([document]);
    await first.close();
    for (const i of [0, 1]) {
      const { stdout: input } = await runTermwise(['export', '--index', locations[i]], { cwd });
      expect((await runTermwise(['index', '-', '--index', locations[i + 1]], { cwd, input })).code).toBe(0);
    }
    expect(await (await openTestIndex(locations[2])).get('007')).toEqual(document);
  });
});
