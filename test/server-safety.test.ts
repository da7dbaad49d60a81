import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { limits } from '../dist/lib/index.js';
import { serve } from '../dist/lib/server.js';
import { PAPERS, sendGet, sendRequest, startRequest, startTestServer } from './support/server.ts';

const SEARCH_PATH = '/api/search?q=wing';
const toBearerHeaders = (token) => ({ authorization: `Bearer ${token}` });

describe('tokens', () => {
  it('listens on loopback, and writes server.json with mode 0600', async () => {
    const { url, directory } = await startTestServer();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(statSync(join(directory, 'server.json')).mode & 0o777).toBe(0o600);
  });

  it.each([
    ['POST', '/api/documents', { id: 'new', text: 'x' }],
    ['POST', '/api/import', { id: 'new', text: 'x' }],
    ['PUT', '/api/documents/new', { text: 'x' }],
    ['DELETE', '/api/documents/stall', undefined],
    ['POST', '/api/delete', { ids: ['stall'] }],
    ['POST', '/%61pi/delete', { ids: ['stall'] }],
    ['POST', '/api/compact', {}],
    ['POST', '/api/verify', {}],
  ])('%s %s requires the write token, even on loopback', async (method, path, body) => {
    const server = await startTestServer();
    const fetchStatus = async (headers) => (await sendRequest(server, method, path, body, headers)).status;
    expect(await fetchStatus({})).toBe(401);
    expect(await fetchStatus(toBearerHeaders(server.token.slice(0, -1)))).toBe(401);
    expect(await fetchStatus(toBearerHeaders(server.readToken))).toBe(403);
    expect((await server.index.stats()).documents).toBe(PAPERS.length);
    expect(await fetchStatus(server.writeHeaders)).toBe(200);
  });

  it.each([{}, { host: '0.0.0.0' }, { allowedHosts: ['search.example.org'] }])(
    'with %j, reads require a token',
    async (options) => {
      const server = await startTestServer(PAPERS, { ...options, public: undefined });
      const { paths } = (await sendGet(server, '/api/openapi.json')).body;
      for (const [path, methods] of Object.entries(paths)) {
        for (const method of Object.keys(methods)) {
          const { status } = await sendRequest(server, method, path.replace('{id}', 'stall'));
          expect([path, status]).toEqual([path, path === '/api/health' ? 200 : 401]);
        }
      }
      expect((await sendGet(server, SEARCH_PATH, toBearerHeaders(server.readToken))).status).toBe(200);
      expect((await sendGet(server, SEARCH_PATH, server.writeHeaders)).status).toBe(200);
    },
  );

  it('allows anonymous reads, but not writes, with the public option', async () => {
    const server = await startTestServer(PAPERS, { allowedHosts: ['search.example.org'], public: true });
    expect((await sendGet(server, SEARCH_PATH)).status).toBe(200);
    expect((await sendRequest(server, 'DELETE', '/api/documents/stall')).status).toBe(401);
  });

  it('retains the read token across a restart, unless other users could read its file', async () => {
    const firstServer = await startTestServer(PAPERS, { public: false });
    const restartServer = async (server) => server.close().then(() => serve(firstServer.index, { port: 0 }));
    const secondServer = await restartServer(firstServer);
    expect(secondServer.signInUrl).toBe(`${secondServer.url}/#token=${firstServer.readToken}`);
    expect(secondServer.token).not.toBe(firstServer.token);
    chmodSync(join(firstServer.directory, 'read-token'), 0o644);
    const thirdServer = await restartServer(secondServer);
    await thirdServer.close();
    expect(thirdServer.readToken).not.toBe(firstServer.readToken);
  });

  it('rejects a short token', async () => {
    const { index, close } = await startTestServer();
    await close();
    await expect(serve(index, { port: 0, token: 'secret' })).rejects.toMatchObject({ code: 'usage' });
  });
});

describe('cross-origin protection', () => {
  it.each([
    { host: 'other.example' },
    { host: '127.0.0.1.other.example' },
    { origin: 'https://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'http://127.0.0.1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' },
  ])('rejects the headers %j, even with the token', async (headers) => {
    const server = await startTestServer();
    const response = await sendGet(server, SEARCH_PATH, { ...headers, ...server.writeHeaders });
    expect(response).toMatchObject({ status: 403, body: { error: { code: 'unauthorized' } } });
    expect(response.headers).not.toHaveProperty('access-control-allow-origin');
  });

  it('serves the page script to any origin, so that a misconfigured proxy shows an error instead of a blank page', async () => {
    const server = await startTestServer();
    const [scriptPath] = /assets\/[^"]+\.js/.exec((await sendGet(server, '/')).body);
    expect((await sendGet(server, `/${scriptPath}`, { origin: 'http://proxy.example:8080' })).status).toBe(200);
  });

  it('allows cross-site navigation to the page', async () => {
    const response = await sendGet(await startTestServer(), '/?q=wing', {
      'sec-fetch-site': 'cross-site',
      'sec-fetch-dest': 'document',
    });
    expect(response.status).toBe(200);
  });

  it('allows same-origin requests through a proxy or a tunnel', async () => {
    const server = await startTestServer(PAPERS, { allowedHosts: ['Search.example.org'], public: true });
    const origin = 'https://search.example.org';
    for (const headers of [
      { origin },
      { origin: 'http://search.example.org:8080' },
      { origin: 'http://localhost:8080', 'sec-fetch-site': 'same-origin' },
      { origin, host: 'search.example.org' },
      { origin: 'http://localhost:9', host: 'localhost:9' },
    ]) {
      expect((await sendGet(server, SEARCH_PATH, headers)).status).toBe(200);
    }
  });

  it.each(['/', SEARCH_PATH, '/missing', '/%E0'])('sets a strict content security policy at %s', async (path) => {
    const { headers } = await sendGet(await startTestServer(), path);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers['x-content-type-options']).toBe('nosniff');
  });
});

describe('requests', () => {
  it('cannot access files by path', async () => {
    const server = await startTestServer();
    for (const path of [
      '/server.json',
      '/assets/../lib/cli.js',
      '/assets/..%2Flib%2Fcli.js',
      '/api/documents/..%2Fserver.json',
    ]) {
      expect((await sendGet(server, path)).status).toBe(404);
    }
    const synonyms = join(server.directory, 'synonyms.txt');
    writeFileSync(synonyms, 'airfoil, wing');
    expect(
      (await sendRequest(server, 'POST', '/api/search', { q: 'airfoil', synonyms: 'airfoil, wing' })).body.hits,
    ).not.toEqual([]);
    expect((await sendRequest(server, 'POST', '/api/search', { q: 'airfoil', synonyms })).body.hits ?? []).toEqual([]);
  });

  it.each([
    ['a query length', { q: 'a'.repeat(limits.queryLength + 1) }, limits.queryLength],
    ['a paging depth', { q: 'wing', offset: limits.depth, limit: 1 }, limits.depth],
    ['a page size', { q: 'wing', limit: limits.readerResults + 1 }, limits.readerResults],
  ])('with %s over the limit are rejected, and the error states the limit', async (_description, body, limit) => {
    const {
      status,
      body: { error },
    } = await sendRequest(await startTestServer(), 'POST', '/api/search', body);
    expect([status, error.code]).toEqual([413, 'limit']);
    expect(error.message.replaceAll(',', '')).toContain(String(limit));
  });

  it('with an oversized body are rejected early, with or without Content-Length', async () => {
    const server = await startTestServer();
    const fixedLength = startRequest(server, 'POST', '/api/terms', { 'content-length': limits.readerRequestBytes + 1 });
    fixedLength.outgoing.flushHeaders();
    const chunked = startRequest(server, 'POST', '/api/terms', { connection: 'keep-alive' });
    chunked.outgoing.write(Buffer.alloc(limits.readerRequestBytes + 1, ' '));
    for (const { response, outgoing } of [fixedLength, chunked]) {
      expect(await response).toMatchObject({ status: 413, body: { error: { code: 'limit' } } });
      outgoing.destroy();
    }
  });

  it('with an oversized URL get an error that suggests POST', async () => {
    const { status, body } = await sendGet(await startTestServer(), `/api/search?q=${'a'.repeat(limits.headerBytes)}`);
    expect([status, body.error.message]).toEqual([431, expect.stringContaining('POST')]);
  });

  it('with a body that is not UTF-8 JSON are rejected', async () => {
    const server = await startTestServer();
    for (const body of ['{"q":', Buffer.from('{"q":"café"}', 'latin1')]) {
      expect(await sendRequest(server, 'POST', '/api/search', body)).toMatchObject({
        status: 400,
        body: { error: { code: 'input' } },
      });
    }
  });
});
