import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { connectToLocalServer } from '../packages/client/src/index.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';
import { PAPERS, sendGet, spawnServer, startMockServer, startRequest, startTestServer } from './support/server.ts';

describe('a served directory', () => {
  it('supports the other commands, with the same results as a local index', async () => {
    const cwd = createTempDirectory();
    writeFileSync(join(cwd, 'papers.jsonl'), PAPERS.map((paper) => JSON.stringify(paper)).join('\n'));
    writeFileSync(join(cwd, 'note.txt'), 'A kite has no wing flutter.');
    await spawnServer(join(cwd, 'served'));
    const commands = [
      ['index', 'papers.jsonl', 'note.txt', '--json'],
      ['delete', 'nozzle', '--json'],
      ['search', 'wing flutter', '--explain', '--feedback'],
      ['similar', 'stall'],
      ['terms', 'note.txt'],
      ['export'],
    ];
    for (const command of commands) {
      const [servedResult, localResult] = await Promise.all(
        ['served', 'local'].map((index) => runTermwise([...command, '--index', index], { cwd })),
      );
      expect(servedResult.code, servedResult.stderr).toBe(0);
      expect(servedResult.stdout).not.toBe('');
      expect(servedResult.stdout).toBe(localResult.stdout);
    }
  });

  it('opens with openIndex through a symlink, and stays open across a restart of its server', async () => {
    const directory = createTempDirectory();
    const link = join(createTempDirectory(), 'link');
    symlinkSync(directory, link);
    const firstServer = await spawnServer(directory);
    const index = await openIndex(link);
    await index.add(PAPERS);
    firstServer.child.kill();
    await firstServer.exitCode;
    await expect(index.stats()).rejects.toMatchObject({ code: 'failed' });
    await spawnServer(directory);
    expect(await index.delete(['stall'])).toEqual({ deleted: 1 });
    await index.close();
  });

  it('cannot be served twice', async () => {
    const { directory, url } = await startTestServer();
    const { code, stderr } = await runTermwise(['serve', '--index', directory, '--port', '0']);
    expect(code).toBe(1);
    expect(stderr).toContain(`already served at ${url}`);
  });

  it('ignores a server.json copied from another directory', async () => {
    const { directory } = await startTestServer();
    const copy = createTempDirectory();
    cpSync(join(directory, 'server.json'), join(copy, 'server.json'));
    expect(await connectToLocalServer(copy)).toBeUndefined();
  });

  it('after a SIGKILL, sends no token or data to a process that reuses the port, and can be served again', async () => {
    const directory = createTempDirectory();
    const server = await spawnServer(directory);
    const index = await openIndex(directory);
    await index.add([PAPERS[0]]);
    server.child.kill('SIGKILL');
    await server.exitCode;
    const { requests } = await startMockServer(
      (_request, response) => response.end('{"name":"termwise"}'),
      new URL(server.url).port,
    );
    await expect(index.add(PAPERS)).rejects.toMatchObject({ code: 'failed' });
    expect(await connectToLocalServer(directory)).toBeUndefined();
    expect(requests.length).toBeGreaterThan(0);
    for (const { url, headers } of requests)
      expect([url.split('?')[0], headers.authorization]).toEqual(['/api/health', undefined]);
    const restartedServer = await spawnServer(directory);
    const readHeaders = { authorization: `Bearer ${server.readToken}` };
    expect((await sendGet(restartedServer, '/api/stats', readHeaders)).body.documents).toBe(1);
  });
});

describe('termwise serve', () => {
  it.each(['SIGINT', 'SIGTERM'])('on %s, completes the pending write, cleans up and exits with 0', async (signal) => {
    const directory = createTempDirectory();
    const server = await spawnServer(directory);
    const { outgoing, response } = startRequest(server, 'POST', '/api/import', {
      authorization: `Bearer ${server.token}`,
    });
    await new Promise((resolve) => outgoing.write(`${JSON.stringify(PAPERS[0])}\n`, resolve));
    await sendGet(server, '/api/health');
    server.child.kill(signal);
    await vi.waitUntil(() => !existsSync(join(directory, 'server.json')), 20_000);
    outgoing.end(JSON.stringify(PAPERS[1]));
    expect((await response).body).toEqual({ added: 2, replaced: 0 });
    expect(await server.exitCode).toBe(0);
    expect(server.stdout + (await server.stderr)).not.toMatch(new RegExp(`${server.token}|${server.readToken}`));
    const index = await openIndex(directory, { wait: 0 });
    expect((await index.stats()).documents).toBe(2);
    await index.close();
  });

  it('is accessible by URL, with the token in TERMWISE_TOKEN', async () => {
    const env = { TERMWISE_TOKEN: 'a-configured-write-token' };
    const { url } = await spawnServer(createTempDirectory(), env);
    expect(await runTermwise(['compact', '--index', url])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('TERMWISE_TOKEN'),
    });
    expect((await runTermwise(['compact', '--index', url], { env })).code).toBe(0);
  });

  it('sends TERMWISE_TOKEN over plain HTTP to a non-loopback address only with TERMWISE_ALLOW_HTTP', async () => {
    const server = await startTestServer(PAPERS, { host: '0.0.0.0', public: false });
    const url = server.url.replace('127.0.0.1', '0.0.0.0');
    const fetchStats = () => openIndex(url).then((index) => index.stats().finally(() => index.close()));
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('TERMWISE_TOKEN', server.token);
    await expect(fetchStats()).rejects.toMatchObject({
      code: 'unauthorized',
      message: expect.stringContaining('TERMWISE_ALLOW_HTTP'),
    });
    vi.stubEnv('TERMWISE_ALLOW_HTTP', '1');
    expect(await fetchStats()).toMatchObject({ documents: PAPERS.length });
  });

  it('reports a port that is in use', async () => {
    const { port } = new URL((await startTestServer()).url);
    const { code, stderr } = await runTermwise(['serve', '--index', createTempDirectory(), '--port', port]);
    expect([code, stderr]).toEqual([1, `Port ${port} is in use. Choose another with --port, or 0 for any free one.\n`]);
  });
});
