import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { connect, TermwiseError } from '../dist/lib/index.js';
import { PAPERS, startMockServer, startTestServer } from './support/server.ts';

async function connectToTestServer(documents = PAPERS, options = {}) {
  const server = await startTestServer(documents, options);
  const remote = await connect(server.url, { token: server.token });
  onTestFinished(() => remote.close());
  return { server, remote, local: server.index };
}

async function toArray(documents) {
  const array = [];
  for await (const document of documents) array.push(document);
  return array;
}

describe('a remote index', () => {
  it('returns the same result as a local index for every read', async () => {
    const { remote, local } = await connectToTestServer(PAPERS.map((paper) => ({ ...paper, $source: 'a.jsonl' })));
    const calls = [
      ['search', 'boundary layer', { explain: true, facets: ['$terms', 'year'], total: true }],
      ['search', [{ term: 'flutter', weight: 2 }], { snippets: false, limit: 100_000 }],
      ['search', ''],
      ['similar', 'stall'],
      ['suggest', 'bou', { limit: 3 }],
      ['weigh', 'Why do wings stall?'],
      ['get', 'stall'],
      ['get', 'missing'],
      ['terms', 'stall', { by: 'stw-idf', limit: Infinity }],
      ['terms', { title: 'Kites', text: 'A kite has wings.' }],
      ['terms', 'stall', { vocabulary: 'Wings,urn:1\nSlats,urn:2' }],
      ['structure', 'stall'],
      ['browse', { letter: 'b' }],
      ['related', 'boundary layer'],
      ['stats'],
      ['sources'],
      ['idsFrom', ['a.jsonl']],
      ['sourcesOf', ['stall', 'missing']],
      ['verify'],
    ];
    for (const [method, ...args] of calls) {
      expect([method, await remote[method](...args)]).toEqual([method, await local[method](...args)]);
    }
    expect(await toArray(remote.export())).toEqual(await toArray(local.export()));
  });

  it('throws the same errors as a local index', async () => {
    const { remote, local } = await connectToTestServer();
    const circular = { id: 'a', text: 'x' };
    circular.self = circular;
    const calls = [
      ['search', 'wing', { limit: -1 }],
      ['search', 'wing', { limit: Number.NaN }],
      ['search', 'wing', { ranking: 'best' }],
      ['search', 'wing', { filters: { year: { gte: 'soon' } } }],
      ['search', 'wing', { offset: 2_000_000 }],
      ['similar', 'missing'],
      ['terms', 'missing'],
      ['terms', 'stall', { by: 'luck' }],
      ['add', [PAPERS[0], { text: 'no id' }]],
      ['add', [PAPERS[0], { id: 'x'.repeat(2_001), text: '' }], { batches: true }],
      ['add', [undefined]],
      ['add', [circular]],
      ['add', [{ id: 'a', text: 'x', count: 1n }]],
      ['add', PAPERS[0]],
      ['delete', 'stall'],
    ];
    const captureError = (index, [method, ...args]) =>
      index[method](...args).then(
        () => 'no error',
        ({ name, code, message }) => ({ name, code, message }),
      );
    for (const call of calls) {
      const expected = await captureError(local, call);
      expect(expected).toMatchObject({ name: 'TermwiseError' });
      expect(await captureError(remote, call)).toEqual(expected);
    }
  });

  it('round-trips any id, field name and character', async () => {
    const { remote } = await connectToTestServer([]);
    const ids = ['a/b', '..', '.', ' a b ', '__proto__', '100%?#&+', 'line\nbreak', '語'.repeat(2_000)];
    const fields = JSON.parse('{"__proto__":"value","error":{"code":"x"},"Body":"not the text"}');
    const documents = ids.map((id) => ({ id, text: 'one\u2028two\r\nthree 🛩', ...fields }));
    await remote.add(documents);
    for (const document of documents) expect(await remote.get(document.id)).toEqual(document);
    expect(await toArray(remote.export())).toEqual(documents);
    expect(await remote.delete(new Set(ids))).toEqual({ deleted: ids.length });
    expect((await remote.compact()).bytesAfter).toBeGreaterThanOrEqual(0);
  });

  it('applies writes in call order, and closes after them', async () => {
    const { remote, local } = await connectToTestServer([]);
    async function* generateSlowly() {
      await new Promise((resolve) => setTimeout(resolve, 50));
      yield* [
        { id: 'a', text: 'first' },
        { id: 'b', text: 'first' },
      ];
    }
    remote.add(generateSlowly());
    remote.delete(['b']);
    remote.add([{ id: 'a', text: 'second' }]);
    await remote.close();
    expect(await toArray(local.export())).toEqual([{ id: 'a', text: 'second' }]);
    await expect(remote.search('a')).rejects.toMatchObject({ code: 'closed' });
  });

  it('commits nothing when its source fails or its signal aborts', async () => {
    const { remote } = await connectToTestServer([]);
    const reason = new Error('stop');
    const abortController = new AbortController();
    async function* generateDocuments(onEnd) {
      yield* PAPERS;
      await new Promise((resolve) => setTimeout(resolve, 50));
      onEnd();
    }
    await expect(
      remote.add(
        generateDocuments(() => {
          throw reason;
        }),
      ),
    ).rejects.toBe(reason);
    await expect(
      remote.add(
        generateDocuments(() => abortController.abort(reason)),
        { signal: abortController.signal },
      ),
    ).rejects.toBe(reason);
    expect(await remote.add([PAPERS[0]])).toEqual({ added: 1, replaced: 0 });
    expect((await remote.stats()).documents).toBe(1);
  });

  it('commits and reports each batch before a failure, and does not block other writers between batches', async () => {
    const { remote, local } = await connectToTestServer([], { stallTimeout: 5_000 });
    const onCommit = vi.fn();
    async function* generateDocuments() {
      yield { id: 'a', text: 'large', $padding: ' '.repeat(16_000_000) };
      yield { id: 'b', text: 'lost' };
      await local.add([{ id: 'c', text: 'from another writer' }]);
      throw new Error('stop');
    }
    await expect(remote.add(generateDocuments(), { batches: true, onCommit })).rejects.toThrow('stop');
    expect(onCommit.mock.calls).toEqual([[{ added: 1, replaced: 0 }]]);
    expect(await local.sourcesOf(['a', 'b', 'c'])).toEqual(['', null, '']);
  });

  it('receives the error response to a large unauthorized upload', async () => {
    const { url } = await startTestServer();
    const remote = await connect(url);
    const documents = Array.from({ length: 20_000 }, (_, i) => ({ id: `${i}`, text: 'words '.repeat(200) }));
    await expect(remote.add(documents)).rejects.toMatchObject({ code: 'unauthorized' });
    await remote.close();
  });

  it('propagates an error in the middle of an export', async () => {
    const { remote, local } = await connectToTestServer();
    vi.spyOn(local, 'export').mockImplementation(async function* () {
      yield PAPERS[0];
      throw new TermwiseError('damaged', 'A block is damaged.');
    });
    await expect(toArray(remote.export())).rejects.toMatchObject({ code: 'damaged', message: 'A block is damaged.' });
  });

  it.each(['end', 'destroy'])('detects a truncated export (%s)', async (method) => {
    const { url } = await startMockServer((request, response) => {
      if (request.url.startsWith('/api/health')) response.end('{"name":"termwise"}');
      else response.write('{"id":"a","text":""}\n', () => response[method]());
    });
    await expect(toArray((await connect(url)).export())).rejects.toMatchObject({ code: 'failed' });
  });

  it('does not send its token to a non-Termwise server, and does not follow redirects', async () => {
    const otherServer = await startMockServer((_request, response) => response.end('{}'));
    await expect(connect(otherServer.url, { token: 'a-token' })).rejects.toThrow(/is not a Termwise server/);
    const redirectServer = await startMockServer((request, response) => {
      if (request.url.startsWith('/api/health')) response.end('{"name":"termwise"}');
      else response.writeHead(307, { location: otherServer.url + request.url }).end();
    });
    await expect((await connect(redirectServer.url, { token: 'a-token' })).stats()).rejects.toThrow(/status 307/);
    expect(otherServer.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });
});
