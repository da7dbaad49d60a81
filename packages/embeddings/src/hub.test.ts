import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resolveHubModel } from './hub.ts';

const COMMIT = 'a'.repeat(40);
const FILES = { 'config.json': '{}', 'onnx/model.onnx': 'weights', 'README.md': 'not downloaded' };

let server: Server;
let cacheDirectory: string;
let requests: string[];
let servedFiles: typeof FILES;

beforeEach(async () => {
  requests = [];
  servedFiles = { ...FILES };
  server = createServer(({ url }, response) => {
    requests.push(url);
    const siblings = Object.entries(FILES).map(([rfilename, content]) => ({ rfilename, size: content.length }));
    if (url.startsWith('/api/models/owner/model/')) return response.end(JSON.stringify({ sha: COMMIT, siblings }));
    const content = servedFiles[url.replace(`/owner/model/resolve/${COMMIT}/`, '')];
    response.writeHead(content ? 200 : 404).end(content);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  cacheDirectory = await mkdtemp(join(tmpdir(), 'termwise-cache-'));
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv('HF_TOKEN', '');
  vi.stubEnv('TERMWISE_CACHE', cacheDirectory);
});

afterEach(async () => {
  vi.unstubAllEnvs();
  server.close();
  await rm(cacheDirectory, { recursive: true });
});

test('downloads a model once, with progress, and then uses no network', async () => {
  const onDownload = vi.fn();
  const resolved = await resolveHubModel('owner/model', { onDownload });
  expect(resolved.revision).toBe(COMMIT);
  expect(await readFile(join(resolved.directory, 'onnx/model.onnx'), 'utf8')).toBe('weights');
  expect(onDownload).toHaveBeenLastCalledWith({ model: 'owner/model', receivedBytes: 7, totalBytes: 7 });
  expect(requests.splice(0)).toHaveLength(3);
  expect(await resolveHubModel('owner/model', { revision: COMMIT })).toEqual(resolved);
  expect(requests).toEqual([]);
});

test('caches nothing after an incomplete download', async () => {
  servedFiles['onnx/model.onnx'] = 'wei';
  await expect(resolveHubModel('owner/model', {})).rejects.toMatchObject({
    code: 'failed',
    message: expect.stringMatching(/received 3 of 7 bytes.*--embedding-model/),
  });
  expect(await readdir(join(cacheDirectory, 'models/owner/model'))).toEqual([]);
});

test('reports an unknown model as not-found', async () => {
  await expect(resolveHubModel('owner/other', {})).rejects.toMatchObject({ code: 'not-found' });
});
