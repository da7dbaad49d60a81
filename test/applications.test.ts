import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { connect, openIndex } from '../dist/lib/index.js';
import { filterIds, listBackends } from './support/backends.ts';
import { openTestIndex } from './support/cluster.ts';
import { PAPERS, sendRequest, startTestServer } from './support/server.ts';

describe.each(listBackends('updates'))('an application on $name', ({ createIndex }) => {
  it('updates only the given fields, or nothing', async () => {
    const original = { id: 'a', title: 'Stalls', text: 'wing', tags: ['x', 'y'], draft: true, year: 1958, $pages: [0] };
    const index = await createIndex([original, { id: 'b', text: 'rotor' }]);
    for (const [invalidUpdate, code] of [
      [{ id: 'missing', year: 1 }, 'not-found'],
      [{ id: 'b', text: null }, 'input'],
      [{ id: 'b', year: Number.NaN }, 'input'],
      [{ year: 1 }, 'usage'],
    ]) {
      await expect(index.update([{ id: 'a', year: 2000 }, invalidUpdate])).rejects.toMatchObject({ code });
    }
    expect(await index.get('a')).toEqual(original);

    const updates = [
      { id: 'a', tags: ['z'], draft: null, year: undefined },
      { id: 'a', text: 'glider' },
    ];
    expect(await index.update(updates)).toEqual({ updated: 1 });
    expect(await index.get('a')).toEqual({ id: 'a', title: 'Stalls', text: 'glider', tags: ['z'], year: 1958 });
    expect(await filterIds(index, { tags: 'z', draft: { exists: false }, $mentions: 'glider' })).toEqual(['a']);
    expect((await index.search('wing')).hits).toEqual([]);

    await Promise.all([index.update([{ id: 'b', left: 1 }]), index.update([{ id: 'b', right: 2 }])]);
    expect(await index.get('b')).toEqual({ id: 'b', text: 'rotor', left: 1, right: 2 });
  });

  it('rejects an unknown option in every method', async () => {
    const index = await createIndex(PAPERS);
    const options = { filter: { author: 'Lund' } };
    for (const call of [
      () => openIndex(index.location, options),
      () => connect(index.location, options),
      () => index.add([], options),
      () => index.search('wing', options),
      () => index.search('wing', { feedback: options }),
      () => index.similar('stall', options),
      () => index.suggest('w', options),
      () => index.browse(options),
      () => index.related('wing', options),
      () => index.terms('stall', options),
      () => index.structure('stall', options),
    ]) {
      await expect(call(), String(call)).rejects.toThrow(/There is no option (feedback.)?filter\b/);
    }
  });
});

it('updates a document with PATCH', async () => {
  const server = await startTestServer();
  const headers = { ...server.writeHeaders, 'content-type': 'application/json' };
  const patchDocument = (id) =>
    sendRequest(server, 'PATCH', `/api/documents/${id}`, { year: 2000, author: null }, headers);
  expect((await patchDocument('stall')).status).toBe(200);
  expect(await server.index.get('stall')).toEqual({ ...PAPERS[0], year: 2000, author: undefined });
  expect((await patchDocument('missing')).status).toBe(404);
});

it('opens separate indexes in memory, without creating a file', async () => {
  const [index, otherIndex] = [await openTestIndex(':memory:'), await openTestIndex(':memory:')];
  await index.add(PAPERS);
  await index.update([{ id: 'stall', year: 2000 }]);
  await index.delete(['flutter']);
  await index.compact();
  expect(await index.verify()).toEqual({ documents: 3 });
  expect((await index.search('wings', { filters: { year: 2000 } })).hits).toMatchObject([{ id: 'stall' }]);
  expect((await otherIndex.stats()).documents).toBe(0);
  expect(readdirSync('.')).not.toContain(':memory:');
  await expect(openIndex(':memory:', { create: false })).rejects.toMatchObject({ code: 'not-found' });
});
