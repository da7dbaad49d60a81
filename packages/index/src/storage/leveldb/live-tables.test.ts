import { mkdtempSync, readdirSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LiveTables } from './live-tables.ts';
import { openLevel } from './open-level.ts';

// Short values share a block and its restart points; the longest exceeds the transient buffer.
const VALUE_LENGTHS = [1, 30, 30, 30, 5000];
const values = new Map(
  Array.from({ length: 900 }, (_, i) => [
    `0001/v${i}`,
    Buffer.alloc(i === 450 ? 2 ** 20 + 1 : VALUE_LENGTHS[i < 600 ? 1 : i % 5], `${i} `),
  ]),
);

async function createTables() {
  const path = mkdtempSync(join(tmpdir(), 'termwise-'));
  const level = await openLevel(path, true);
  const tables = new LiveTables(path);
  onTestFinished(async () => {
    tables.closeDescriptors();
    await level.close();
    rmSync(path, { recursive: true });
  });
  for (const [key, value] of values) await level.put(key, value);
  await level.compactRange('~', '~');
  tables.refresh(level);
  return { path, tables };
}

test.each([false, true])('finds each value that LevelDB has written, with isTransient %s', async (isTransient) => {
  const { tables } = await createTables();
  expect([...values].filter(([key, value]) => !tables.findValue(key, isTransient)?.equals(value))).toEqual([]);
  for (const key of ['0000/v1', '0001/v', '0001/v10x', '0002/v1']) expect(tables.findValue(key)).toBeUndefined();
});

test('a transient read does not overwrite an earlier value that is not transient', async () => {
  const { tables } = await createTables();
  const value = tables.findValue('0001/v604');
  tables.findValue('0001/v899', true);
  expect(value).toEqual(values.get('0001/v604'));
});

test('finds no value in a table that was truncated after its first read', async () => {
  const { path, tables } = await createTables();
  expect(tables.findValue('0001/v1')).toBeDefined();
  for (const name of readdirSync(path)) if (name.endsWith('.ldb')) truncateSync(join(path, name));
  expect(tables.findValue('0001/v1')).toBeUndefined();
});
