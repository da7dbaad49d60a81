import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Level } from 'level';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IndexDirectory } from './index-directory.ts';
import { Database } from './storage/database.ts';
import { TableGuard } from './storage/leveldb/table-guard.ts';
import { buildSegment } from './test-segments.ts';

vi.mock('node:fs/promises', { spy: true });

let path: string;
let directory: IndexDirectory<object>;

const getInitialData = async () => ({ settings: {}, attachments: { model: Uint8Array.of(1) } });
const createSegment = (...ids) => buildSegment(ids.map((id) => ({ id, sections: [{ text: [id] }] })));
const listIds = (reader = directory.openReader()) =>
  [...reader.iterateRecords()].map(([record]) => JSON.parse(record).text[0]).sort();

async function commitChanges(addedIds, deletedIds = []) {
  const writer = await directory.openWriter();
  try {
    await writer.addSegment(createSegment(...addedIds));
    for (const id of deletedIds) writer.deleteDocument(id);
    await writer.commit();
  } finally {
    await writer.close();
  }
}

async function addWithoutCommit(...ids) {
  const writer = await directory.openWriter();
  await writer.addSegment(createSegment(...ids));
  await writer.close();
}

/** Runs `operation` directly on LevelDB while the index is closed. */
async function reopenLevelDb(operation = async (_level) => {}) {
  await directory.close();
  const level = new Level(join(path, 'leveldb'), { valueEncoding: 'buffer' });
  const result = await operation(level).finally(() => level.close());
  directory = await IndexDirectory.open(path);
  return result;
}

const listNamespaces = () =>
  reopenLevelDb(async (level) => new Set((await level.keys().all()).map((key) => key.split('/')[0])));

beforeEach(async () => {
  path = mkdtempSync(join(tmpdir(), 'termwise-'));
  directory = await IndexDirectory.open(path, getInitialData);
  await commitChanges(['a', 'b']);
});

afterEach(async () => {
  vi.restoreAllMocks();
  await directory.close();
  rmSync(path, { recursive: true });
});

function failRename() {
  vi.mocked(rename).mockRejectedValueOnce(new Error('No space left on device'));
}

function failBatch(number, { afterWriting }) {
  const batch = Level.prototype.batch;
  let calls = 0;
  vi.spyOn(Level.prototype, 'batch').mockImplementation(async function (...args) {
    if (++calls !== number || afterWriting) await batch.apply(this, args);
    if (calls === number) throw new Error('IO error: No space left on device');
  });
}

test.each([
  ['the segment is not written', () => failBatch(1, { afterWriting: false })],
  ['the segment is written but not synced', () => failBatch(1, { afterWriting: true })],
  ['the manifest is not written', () => failBatch(2, { afterWriting: false })],
  ['the manifest is written but not synced', () => failBatch(2, { afterWriting: true })],
  ['the commit pointer is not written', failRename],
])('stays at its last commit when %s, and recovers on the next write', async (_, inject) => {
  inject();
  await expect(commitChanges(['c'], ['a'])).rejects.toMatchObject({ code: 'failed' });
  expect(listIds()).toEqual(['a', 'b']);

  vi.restoreAllMocks();
  await commitChanges(['e']);
  expect(listIds()).toEqual(['a', 'b', 'e']);
  await directory.verify();
  // The attachments, two segments and the manifest.
  expect((await listNamespaces()).size).toBe(4);
});

test('retries the commit pointer rename after a sharing violation on Windows', async () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const violation = Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  vi.mocked(rename).mockRejectedValueOnce(violation).mockRejectedValueOnce(violation);
  await commitChanges(['c']);
  vi.restoreAllMocks();
  await reopenLevelDb();
  expect(listIds()).toEqual(['a', 'b', 'c']);
});

test('a pinned commit is readable without the lock, from logs and tables, while the owner compacts', async () => {
  const commit = directory.pinCommit();
  const openPinnedReader = () => IndexDirectory.openCommit(path, commit.commitName).openReader();
  const readerOfLog = openPinnedReader();
  await commitChanges(['c'], ['a']);
  await directory.compact();
  expect([listIds(readerOfLog), listIds(openPinnedReader())]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
  commit.release();
  await directory.compact();
  expect(openPinnedReader).toThrow(/is missing/);
});

test('an index in memory commits, compacts and verifies', async () => {
  await directory.close();
  directory = await IndexDirectory.open(':memory:', getInitialData);
  await commitChanges(['x', 'y']);
  await commitChanges(['z'], ['x']);
  await directory.compact();
  await directory.verify();
  expect(listIds()).toEqual(['y', 'z']);
});

test('a commit succeeds when unreferenced namespaces cannot be cleared', async () => {
  vi.spyOn(Level.prototype, 'clear').mockRejectedValue(new Error('IO error: No space left on device'));
  await commitChanges(['c'], ['a']);
  await reopenLevelDb();
  expect(listIds()).toEqual(['b', 'c']);
});

test('a writer that is closed without a commit leaves no data', async () => {
  const before = await listNamespaces();
  await addWithoutCommit('a', 'c');
  expect(listIds()).toEqual(['a', 'b']);
  expect(await listNamespaces()).toEqual(before);
});

test('never reuses the name of a namespace that a crash left, even with an equal random suffix', async () => {
  vi.spyOn(Math, 'random').mockReturnValue(0);
  vi.spyOn(Database.prototype, 'clearNamespace').mockResolvedValue();
  const before = await listNamespaces();
  await addWithoutCommit('lost');
  const [orphan] = [...(await listNamespaces())].filter((part) => !before.has(part));
  await commitChanges(['c']);
  expect(directory.openReader().segments[1].entry.part > orphan).toBe(true);
});

test('a reader survives merges, and its namespaces are deleted after it is closed', async () => {
  await reopenLevelDb();
  const reader = directory.openReader();
  await commitChanges(['c'], ['a']);
  await directory.compact();
  expect(listIds(reader)).toEqual(['a', 'b']);
  reader.close();
  await directory.compact();
  expect((await listNamespaces()).size).toBe(3);
});

test.each([
  ['changed', (level, key) => level.put(key, Buffer.from('other bytes'))],
  ['missing', (level, key) => level.del(key)],
  ['copied from another key', async (level, key) => level.put(key, await level.get(key.replace(/d0$/, 'i0')))],
])('a value that is %s is reported as corruption, and a merge that reads it blocks all writes', async (_, corrupt) => {
  await commitChanges(['c']);
  const { part } = directory.openReader().segments[0].entry;
  await reopenLevelDb((level) => corrupt(level, `${part}/d0`));
  expect(() => listIds()).toThrow(/is damaged/);
  for (const call of [() => directory.verify(), () => directory.compact(), () => commitChanges(['d'])]) {
    await expect(call()).rejects.toMatchObject({ code: 'damaged' });
  }
});

test('LevelDB at an earlier commit than the commit pointer is corruption, and nothing is cleared', async () => {
  await reopenLevelDb(async () => cpSync(join(path, 'leveldb'), join(path, 'earlier'), { recursive: true }));
  await commitChanges(['c']);
  const copy = join(path, 'copy');
  cpSync(join(path, 'earlier'), join(copy, 'leveldb'), { recursive: true });
  cpSync(join(path, 'termwise.json'), join(copy, 'termwise.json'));
  await expect(IndexDirectory.open(copy, getInitialData)).rejects.toMatchObject({ code: 'damaged' });
  const level = new Level(join(copy, 'leveldb'));
  expect((await level.keys().all()).filter((key) => key.endsWith('/d0'))).toHaveLength(1);
  await level.close();
});

test('any flipped bit in the commit pointer is corruption, not another format or commit', async () => {
  const pointer = readFileSync(join(path, 'termwise.json'));
  for (let bit = 0; bit < 8 * pointer.length; bit++) {
    writeFileSync(
      join(path, 'termwise.json'),
      pointer.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)),
    );
    await expect(IndexDirectory.open(path, getInitialData)).rejects.toMatchObject({ code: 'damaged' });
  }
});

test.each([
  // The first key follows its three lengths.
  ['key', (table) => table.fill('z', 3, 4)],
  // The index block's restart points are followed by their count, a 5-byte trailer and the 48-byte footer.
  ['restart point', (table) => table.fill(1, table.length - 61, table.length - 60)],
])('a corrupt %s in a table is reported before LevelDB can abort on it', async (kind, corrupt) => {
  await directory.close();
  // Opening moves the log into a table.
  await (await IndexDirectory.open(path)).close();
  const tables = readdirSync(join(path, 'leveldb')).filter((name) => name.endsWith('.ldb'));
  const table = join(path, 'leveldb', tables[0]);
  const original = readFileSync(table);
  writeFileSync(table, corrupt(Buffer.from(original)));
  await expect(IndexDirectory.open(path)).rejects.toMatchObject({
    code: 'damaged',
    message: expect.stringContaining(`${tables[0]} has corrupt keys`),
  });
  if (kind === 'restart point') {
    // An older table is not checked on opening, but before LevelDB scans it.
    vi.spyOn(TableGuard.prototype, 'checkNewestTables').mockResolvedValue();
    directory = await IndexDirectory.open(path);
    expect(listIds()).toEqual(['a', 'b']);
    await expect(directory.openWriter()).rejects.toThrow(`${tables[0]} has corrupt keys`);
    await directory.close();
  }
  writeFileSync(table, original);
  directory = await IndexDirectory.open(path);
  expect(listIds()).toEqual(['a', 'b']);
});
