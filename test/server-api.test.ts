import { describe, expect, it, vi } from 'vitest';
import { runTermwise } from './support/cli.ts';
import { PAPERS, sendGet, sendRequest, startRequest, startTestServer } from './support/server.ts';

const getHitIds = ({ body }) => body.hits.map((hit) => hit.id);
const toJsonLines = (...documents) => documents.map((document) => `${JSON.stringify(document)}\n`).join('');

describe('searching over HTTP', () => {
  it('returns the same JSON as search --json', async () => {
    const server = await startTestServer();
    const { stdout } = await runTermwise([
      'search',
      'boundary layer',
      '--limit',
      '1',
      '--json',
      '--index',
      server.directory,
    ]);
    const response = await sendGet(server, '/api/search?q=boundary+layer&limit=1');
    expect(getHitIds(response)).toHaveLength(1);
    expect(response.body).toEqual(JSON.parse(stdout));
  });

  it("accepts the library's options in a query string or a body", async () => {
    const server = await startTestServer();
    const options = {
      ranking: 'bm25',
      k1: 2,
      fields: { title: 3, text: 1 },
      weights: [{ term: 'heat', weight: 0.5 }],
      feedback: { relevant: ['nozzle'] },
      filters: { year: { gte: 1960 } },
      facets: ['author'],
      total: true,
      explain: true,
    };
    const expected = await server.index.search('wing heat', options);
    const parameters = Object.entries(options).map(([name, value]) => [
      name,
      name === 'ranking' ? value : JSON.stringify(value),
    ]);
    expect(expected.total).toBe(3);
    expect((await sendGet(server, `/api/search?q=wing+heat&${new URLSearchParams(parameters)}`)).body).toEqual(
      expected,
    );
    expect((await sendRequest(server, 'POST', '/api/search', { q: 'wing heat', ...options })).body).toEqual(expected);
  });

  it('parses filter expressions, single-element lists and valueless flags', async () => {
    const server = await startTestServer();
    const response = await sendGet(
      server,
      '/api/search?filter=year%3E=1960&filter=author=Lund&sort=-year&facets=author&total',
    );
    expect(getHitIds(response)).toEqual(['nozzle', 'flutter']);
    expect(response.body).toMatchObject({ total: 2, facets: { author: [{ value: 'Lund', count: 2 }] } });
  });

  it('does not coerce a query that is a valid number or JSON', async () => {
    const server = await startTestServer([{ id: '1', text: 'It is true that 10 is null.' }]);
    for (const q of ['10', 'true', '["null"]'])
      expect(getHitIds(await sendGet(server, `/api/search?q=${q}`))).toEqual(['1']);
  });

  it.each([
    ['/api/search', 400, 'usage', /"q" is missing/],
    ['/api/search?q=a&limit=many', 400, 'usage', /"limit"/],
    ['/api/search?q=a&limit=-1', 400, 'usage', /limit/],
    ['/api/search?q=a&limt=5', 400, 'usage', /limt/],
    ['/api/search?q=a&ranking=best', 400, 'usage', /bm25/],
    ['/api/search?q=a&filters={"__proto__":null}', 400, 'usage', /__proto__/],
    ['/api/terms?id=stall&text=wings', 400, 'usage', /one of/],
    ['/api/similar?id=missing', 404, 'not-found', /missing/],
    ['/api/documents/missing', 404, 'not-found', /missing/],
    ['/api/documents/%E0', 400, 'usage', /valid/],
    ['/api/serch', 404, 'not-found', /openapi/],
  ])('rejects %s with a JSON error', async (path, status, code, message) => {
    expect(await sendGet(await startTestServer(), path)).toMatchObject({
      status,
      body: { error: { code, message: expect.stringMatching(message) } },
    });
  });

  it('describes its routes in OpenAPI, with no dangling reference', async () => {
    const { body } = await sendGet(await startTestServer(), '/api/openapi.json');
    const searchOperation = body.paths['/api/search'].get;
    expect(searchOperation.parameters.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['q', 'limit', 'filter']),
    );
    expect(searchOperation.security).toBeUndefined();
    expect(body.paths['/api/documents'].post.security).toEqual([{ token: [] }]);
    const referencedSchemas = [...JSON.stringify(body).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
      ([, name]) => name,
    );
    expect(Object.keys(body.components.schemas)).toEqual(expect.arrayContaining(['Hit', ...referencedSchemas]));
  });
});

describe('writing over HTTP', () => {
  it('adds, replaces, gets and deletes one document', async () => {
    const server = await startTestServer();
    const path = `/api/documents/${encodeURIComponent('notes/a b?.txt')}`;
    expect((await sendRequest(server, 'PUT', path, { text: 'old' }, server.writeHeaders)).body).toEqual({
      added: 1,
      replaced: 0,
    });
    expect((await sendRequest(server, 'PUT', path, { text: 'new' }, server.writeHeaders)).body).toEqual({
      added: 0,
      replaced: 1,
    });
    expect((await sendRequest(server, 'PUT', path, { id: 'other', text: 'x' }, server.writeHeaders)).status).toBe(400);
    expect((await sendGet(server, path)).body).toEqual({ id: 'notes/a b?.txt', text: 'new' });
    expect((await sendRequest(server, 'DELETE', path, undefined, server.writeHeaders)).body).toEqual({ deleted: 1 });
    expect((await sendRequest(server, 'DELETE', path, undefined, server.writeHeaders)).status).toBe(404);
  });

  it('accepts JSON Lines with a BOM, CRLF, blank lines and large numeric ids', async () => {
    const server = await startTestServer([]);
    const body =
      '\ufeff{"_id":12345678901234567890,"Title":"Gliders","Body":"Thermals lift gliders."}\r\n\r\n{"_id":"b","Body":"Kites."}';
    expect((await sendRequest(server, 'POST', '/api/documents', body, server.writeHeaders)).body).toEqual({
      added: 2,
      replaced: 0,
    });
    expect(await server.index.get('12345678901234567890')).toMatchObject({
      title: 'Gliders',
      text: 'Thermals lift gliders.',
    });
  });

  it('suggests textField when a record has no text field', async () => {
    const server = await startTestServer([]);
    const record = { id: 'a', prose: 5 };
    const errorResponse = await sendRequest(server, 'POST', '/api/documents', record, server.writeHeaders);
    expect(errorResponse.body.error.message).toContain('?textField=');
    expect(
      (await sendRequest(server, 'POST', '/api/documents?textField=prose', record, server.writeHeaders)).body.added,
    ).toBe(1);
  });

  it.each(['/api/documents', '/api/import'])('%s reports an invalid line and commits nothing', async (path) => {
    const server = await startTestServer([]);
    const { outgoing, response } = startRequest(server, 'POST', path, {
      ...server.writeHeaders,
      connection: 'keep-alive',
    });
    // Many clients do not read the response until the request body is sent.
    await new Promise((resolve) =>
      outgoing.end(`${toJsonLines(PAPERS[0])}{"id":\n${toJsonLines(PAPERS[1]).repeat(100_000)}`, resolve),
    );
    expect(await response).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringMatching(/line 2/i) } },
    });
    expect((await server.index.stats()).documents).toBe(0);
  });

  it.each(['/api/documents', '/api/import'])('%s commits nothing from an interrupted upload', async (path) => {
    const server = await startTestServer([]);
    const addSpy = vi.spyOn(server.index, 'add');
    const { outgoing } = startRequest(server, 'POST', path, server.writeHeaders);
    outgoing.write(toJsonLines(...PAPERS));
    await vi.waitUntil(() => addSpy.mock.calls.length > 0, 20_000);
    outgoing.destroy();
    await server.index.add([{ id: 'after', text: 'The queue is free.' }]);
    expect((await server.index.stats()).documents).toBe(1);
  });

  it.each(['/api/documents', '/api/import'])('%s times out a stalled upload', async (path) => {
    const server = await startTestServer([], { stallTimeout: 200 });
    const { outgoing, response } = startRequest(server, 'POST', path, server.writeHeaders);
    outgoing.write(toJsonLines(...PAPERS));
    expect((await response).status).toBe(408);
    await server.index.add([{ id: 'after', text: 'The queue is free.' }]);
    expect((await server.index.stats()).documents).toBe(1);
  });

  it('serves searches during an upload, which becomes visible atomically', async () => {
    const server = await startTestServer([]);
    const fetchTotal = async () => (await sendGet(server, '/api/search?q=kite&total')).body.total;
    const { outgoing, response } = startRequest(server, 'POST', '/api/documents', server.writeHeaders);
    const totals = new Set();
    for (let batch = 0; batch < 10; batch++) {
      outgoing.write(
        toJsonLines(...Array.from({ length: 200 }, (_, i) => ({ id: `${batch}-${i}`, text: 'A kite flies.' }))),
      );
      totals.add(await fetchTotal());
    }
    let isComplete = false;
    response.finally(() => (isComplete = true));
    outgoing.end();
    while (!isComplete) totals.add(await fetchTotal());
    expect([...totals.add(await fetchTotal())]).toEqual([0, 2000]);
  });
});
