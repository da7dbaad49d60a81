import childProcess from 'node:child_process';
import { once } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, beforeEach, describe, expect, type MockInstance, test, vi } from 'vitest';
import { estimateSearchCost } from '../apps/server/src/reads/search-cost.ts';
import { serve } from '../dist/lib/server.js';
import { createTempDirectory } from './support/cli.ts';
import { clusterUrl, createIndexUrlFactory, openTestIndex } from './support/cluster.ts';
import { PAPERS, sendGet, sendRequest, startRequest, startTestServer } from './support/server.ts';

const createIndexUrl = createIndexUrlFactory();
const DEEP_SEARCH = { q: 'wing', limit: 5_000 };
const { fork } = childProcess;
let forkSpy: MockInstance;

beforeEach(() => {
  forkSpy = vi.spyOn(childProcess, 'fork');
  syncBuiltinESMExports();
});

afterEach(() => {
  forkSpy.mockRestore();
  syncBuiltinESMExports();
});

/** Sends a request whose worker is suspended, which is equivalent to a computation that does not end. */
async function startBlockedRequest(server) {
  const request = startRequest(server, 'POST', '/api/terms');
  const worker = await new Promise((resolve) => {
    forkSpy.mockImplementationOnce((...args) => {
      const child = fork(...args);
      child.kill('SIGSTOP');
      resolve(child);
      return child;
    });
    request.outgoing.end('{"text":"A wing stalls."}');
  });
  return { ...request, worker, workerExit: once(worker, 'exit') };
}

test.each([
  ['low', { q: 'how does a swept wing stall?', filters: { year: 1990 } }],
  ['scan', { q: 'swept w', prefix: true }],
  ['scan', { q: 'wing', feedback: true }],
  ['scan', { q: 'wing '.repeat(60) }],
  ['low', { q: 'wing', limit: 1_000, snippets: false }],
  ['scan', { q: 'wing~ rot*' }],
  ['scan', { facets: ['$terms'] }],
  ['scan', { q: `"${'of the '.repeat(20)}"` }],
  ['high', DEEP_SEARCH],
  ['high', { q: 'wing '.repeat(300) }],
  ['high', { facets: Array(200).fill('$terms') }],
  ['high', { q: 'wing', feedback: { documents: 1_000 } }],
])('a search has the cost %s (%#)', (expected, input) => {
  expect(estimateSearchCost(input)).toBe(expected);
});

describe('a slow read', () => {
  async function expectWorkerToFollowCommits(index) {
    await index.add(PAPERS);
    const server = await serve(index, { port: 0, public: true });
    const expectSameResult = async () => {
      const { q, ...options } = DEEP_SEARCH;
      expect((await sendRequest(server, 'POST', '/api/search', DEEP_SEARCH)).body).toEqual(
        await index.search(q, options),
      );
    };
    await expectSameResult();
    await index.add([{ id: 'new', text: 'A new wing.' }]);
    await index.delete(['stall']);
    await expectSameResult();
    await index.compact();
    await expectSameResult();
    await server.close();
    expect(forkSpy).toHaveBeenCalledOnce();
    expect(forkSpy.mock.results[0].value.killed).toBe(true);
  }

  test('on a directory sees every acknowledged write', async () => {
    await expectWorkerToFollowCommits(await openTestIndex(createTempDirectory()));
  });

  test.skipIf(!clusterUrl)('on a cluster sees every acknowledged write', async () => {
    await expectWorkerToFollowCommits(await openTestIndex(createIndexUrl()));
  });

  test('delays no other request, and is stopped when its client disconnects', async () => {
    const server = await startTestServer();
    const { outgoing, workerExit } = await startBlockedRequest(server);
    expect((await sendGet(server, '/api/search?q=nozzle')).body.hits).toHaveLength(1);
    expect((await sendGet(server, '/api/terms?id=stall')).body.terms).not.toEqual([]);
    // The worker parses and validates a large body.
    const { body } = await sendRequest(server, 'POST', '/api/search', { q: 'wing '.repeat(20_000), limit: 'all' });
    expect(body.error).toMatchObject({ code: 'usage', message: expect.stringContaining('"limit"') });
    outgoing.destroy();
    expect(await workerExit).toEqual([null, 'SIGKILL']);
  });

  test('is stopped after readTimeout', async () => {
    const { response, workerExit } = await startBlockedRequest(await startTestServer(PAPERS, { readTimeout: 10 }));
    expect(await response).toMatchObject({
      status: 413,
      body: { error: { message: expect.stringContaining('time limit of 0.01 seconds') } },
    });
    await workerExit;
  });

  test('fails alone if its worker is killed', async () => {
    const server = await startTestServer();
    const { response, worker } = await startBlockedRequest(server);
    worker.kill('SIGKILL');
    expect((await response).body.error.message).toContain('worker process failed');
    expect((await sendGet(server, '/api/terms?id=stall')).status).toBe(200);
  });
});
