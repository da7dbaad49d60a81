import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { openIndex } from '../../dist/lib/index.js';
import { serve } from '../../dist/lib/server.js';
import { CLI_PATH, createTempDirectory } from './cli.ts';

export const PAPERS = [
  [
    'stall',
    'Why wings stall',
    'A wing stalls when the boundary layer separates. The boundary layer thickens first.',
    1958,
    'Okafor',
  ],
  [
    'heat',
    'Heat transfer',
    'Heat transfer in a laminar boundary layer depends on the wall temperature.',
    1961,
    'Okafor',
  ],
  [
    'flutter',
    'Wing flutter',
    'Wing flutter is a vibration that grows with speed. Stiff wings resist flutter.',
    1961,
    'Lund',
  ],
  [
    'nozzle',
    'Rocket nozzles',
    'A rocket nozzle turns heat into thrust. Nozzle cooling limits the wall temperature.',
    1970,
    'Lund',
  ],
].map(([id, title, text, year, author]) => ({ id, title, text, year, author }));

/** Starts an in-process server, public by default, on a new index. Both are closed when the test ends. */
export async function startTestServer(documents = PAPERS, options = {}) {
  const directory = createTempDirectory();
  const index = await openIndex(directory);
  await index.add(documents);
  const server = await serve(index, { port: 0, public: true, ...options });
  onTestFinished(() => server.close().then(() => index.close()));
  return { ...server, directory, index, writeHeaders: { authorization: `Bearer ${server.token}` } };
}

/** Runs `termwise serve` until the test ends. */
export async function spawnServer(directory, env = {}) {
  const args = [CLI_PATH, 'serve', '--index', directory, '--port', '0', '--json'];
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
  const stderr = text(child.stderr);
  const exitCode = once(child, 'close').then(([code]) => code);
  onTestFinished(() => child.kill('SIGKILL') && exitCode);
  const startupFailure = exitCode.then(async () => Promise.reject(new Error(await stderr)));
  const [stdout] = await Promise.race([once(createInterface(child.stdout), 'line'), startupFailure]);
  return { ...JSON.parse(readFileSync(JSON.parse(stdout).file, 'utf8')), child, exitCode, stdout, stderr };
}

/** Starts a mock HTTP server that records its requests. */
export async function startMockServer(handleRequest, port = 0) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handleRequest(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Starts a request. Unlike `fetch`, it can send any Host header and does not normalize the path. */
export function startRequest({ url }, method, path, headers = {}) {
  const outgoing = request(url, { method, path, headers, agent: false }).on('error', () => {});
  const response = once(outgoing, 'response').then(async ([incoming]) => {
    const body = await text(incoming);
    const isJson = incoming.headers['content-type']?.startsWith('application/json');
    return { status: incoming.statusCode, headers: incoming.headers, body: isJson ? JSON.parse(body) : body };
  });
  response.catch(() => {});
  return { outgoing, response };
}

export function sendGet(server, path, headers = {}) {
  return sendRequest(server, 'GET', path, undefined, headers);
}

export function sendRequest(server, method, path, body, headers = {}) {
  const { outgoing, response } = startRequest(server, method, path, headers);
  outgoing.end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  return response;
}
