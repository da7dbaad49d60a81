import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes a file that is deleted when the test finishes, and returns its path. */
export function writeTempFile(content: string | Uint8Array, name = 'input.txt'): string {
  const directory = mkdtempSync(join(tmpdir(), 'termwise-eval-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}
