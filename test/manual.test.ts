/** Runs each example of the manual against the build, in its own copy of the sample files. It must exit with 0. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLI_PATH } from '../scripts/build-output.ts';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { writeFiles } from './support/files.ts';
import { extractExamples, REPOSITORY_DIRECTORY, readManualExamples } from './support/manual-examples.ts';
import { SAMPLE_DOCUMENTS, SAMPLE_FILES, SAMPLE_TEXT } from './support/manual-samples.ts';

/** `termwise serve` continues in the background. `curl` fails on an HTTP error status. */
const SHELL_PRELUDE = `
set -eo pipefail
termwise() {
  if [ "$1" != serve ]; then "$NODE" "$CLI" "$@"; return; fi
  exec 3< <(exec "$NODE" "$CLI" "$@" --port "$PORT" --json)
  server_pid=$!
  trap 'kill $server_pid; cat <&3' EXIT
  read -r <&3
}
npx() { [ "$1" = termwise ] && "$@"; }
curl() { command curl --fail --silent --show-error --noproxy '*' "$@"; }
`;

/** Defines the names that an example may use without declaring them. */
function createLibraryPrelude(code) {
  const usesUndeclaredIndex = /\bindex\b[.,)]/.test(code) && !/\b(const|let|using) index\b/.test(code);
  return `
    import * as termwiseExports from 'termwise';
    Object.assign(globalThis, termwiseExports, await import('node:fs/promises'));
    globalThis.text = ${JSON.stringify(SAMPLE_TEXT)};
    globalThis.corrections = ${JSON.stringify(SAMPLE_FILES['corrections.txt'])};
    ${usesUndeclaredIndex ? "globalThis.index = await termwiseExports.openIndex('.termwise');" : ''}`;
}

let rootDirectory: string;

beforeAll(async () => {
  rootDirectory = mkdtempSync(join(tmpdir(), 'termwise-manual-'));
  mkdirSync(join(rootDirectory, 'node_modules'));
  symlinkSync(REPOSITORY_DIRECTORY, join(rootDirectory, 'node_modules/termwise'));
  const sampleDirectory = writeFiles(join(rootDirectory, 'samples'), SAMPLE_FILES);
  await withIndex(join(sampleDirectory, '.termwise'), (index) => index.add(SAMPLE_DOCUMENTS));
});

afterAll(() => rmSync(rootDirectory, { recursive: true, force: true }));

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

function createCommand(language, code, cwd) {
  if (language === 'sh') {
    const needsServer = /\bcurl /.test(code) && !code.includes('termwise serve');
    return ['bash', '-c', `${SHELL_PRELUDE}${needsServer ? 'termwise serve\n' : ''}${code}`];
  }
  // The explicit exit ends an example that leaves a server running.
  const source = `${createLibraryPrelude(code)}\n${code}\nprocess.exit();`;
  writeFileSync(join(cwd, 'example.mjs'), transformSync(source, { loader: 'ts', target: 'node20' }).code);
  return [process.execPath, 'example.mjs'];
}

async function runExample({ language, code }) {
  const cwd = mkdtempSync(join(rootDirectory, 'example-'));
  cpSync(join(rootDirectory, 'samples'), cwd, { recursive: true });
  const port = await findFreePort();
  const [command, ...args] = createCommand(language, code.replaceAll(/\b8376\b/g, port), cwd);
  // The developer's TERMWISE_* variables are omitted, because they could select a real index.
  const env = { PATH: process.env.PATH, HOME: cwd, NODE: process.execPath, CLI: CLI_PATH, PORT: port };
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  onTestFinished(() => void child.kill());
  const [stderr, [exitCode]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { exitCode, stderr };
}

describe('the example at', () => {
  for (const example of readManualExamples()) {
    test.skipIf(example.isSkipped)(example.location, async () => {
      const { exitCode, stderr } = await runExample(example);
      expect(exitCode, `${example.code}\n${stderr}`).toBe(0);
    });
  }
});

describe('the example runner', () => {
  test.each([
    ['sh', 'termwise search wing', false],
    ['sh', 'curl http://127.0.0.1:8376/api/stats', false],
    ['sh skip', 'termwise search wing', true],
    ['sh', 'npm test', true],
    ['ts', "await openIndex('https://search.example.org:9200/papers');", true],
  ])('classifies the %s block "%s" as skipped: %s', (info, code, isSkipped) => {
    expect(extractExamples('page.md', `\`\`\`${info}\n${code}\n\`\`\``)).toMatchObject([{ isSkipped }]);
  });

  test.each([
    ['sh', 'termwise search wing --no-such-option | cat\ntrue', 'no-such-option'],
    ['ts', "await index.search('wing', { limit: -1 });", 'limit'],
  ])('reports a failing %s example', async (language, code, message) => {
    const { exitCode, stderr } = await runExample({ language, code });
    expect(exitCode).toBeGreaterThan(0);
    expect(stderr).toContain(message);
  });
});
