import { mkdtempSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileReader } from './file-reader.ts';
import { openLevel } from './open-level.ts';

vi.mock('node:fs', { spy: true });

test('a lookup reads only the table that has the key', async () => {
  const path = mkdtempSync(join(tmpdir(), 'termwise-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  const keys = Array.from({ length: 8 }, (_, i) => `000${i}/value`);
  const level = await openLevel(path, true);
  for (const key of keys) {
    await level.put(key, Buffer.from(key));
    await level.compactRange('~', '~');
  }
  await level.close();

  const reader = new FileReader(path);
  onTestFinished(() => reader.close());
  expect(keys.map((key) => reader.get(key)?.toString())).toEqual(keys);
  vi.mocked(readSync).mockClear();
  for (const key of keys) reader.get(key);
  expect(readSync).toHaveBeenCalledTimes(keys.length);
  expect(reader.get('0003/missing')).toBeUndefined();
});
