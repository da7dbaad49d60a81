import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { openIndex } from '../../dist/lib/index.js';

/** Creates an empty index, shared by a test file, at the command's default path in a temporary directory. */
export async function createTempIndex(options = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'termwise-'));
  const index = await openIndex(join(directory, '.termwise'), options);
  afterAll(async () => {
    await index.close();
    rmSync(directory, { recursive: true });
  });
  return { index, directory };
}
