import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI_PATH = fileURLToPath(new URL('../../dist/lib/cli.js', import.meta.url));

/** Runs the built command, and returns its output and exit code. */
export async function runTermwise(args: string[], { cwd = tmpdir(), input = '', env = {} } = {}) {
  const child = spawn(process.execPath, [CLI_PATH, ...args], { cwd, env: { ...process.env, ...env } });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}

/** Creates a temporary directory that is removed when the test ends. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'termwise-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
