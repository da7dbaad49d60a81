/**
 * LevelDB compacts a table only when newer data overlaps it or its level overflows. Namespaces ascend, so cleared ones
 * are never overlapped, and their space has to be reclaimed explicitly.
 */
import { getKeyRange, getNamespace } from '../backend.ts';
import { FileReader } from './file-reader.ts';
import type { LevelDb } from './open-level.ts';

const MAX_KEY = '~';

/** Estimates the bytes of tables that belong to `liveNamespaces`, and the remaining bytes. */
export async function measureTables(
  level: LevelDb,
  liveNamespaces: string[],
): Promise<{ liveBytes: number; garbageBytes: number }> {
  const ranges = [{ gte: '0', lt: MAX_KEY }, ...liveNamespaces.map(getKeyRange)];
  const [totalBytes, ...sizes] = await Promise.all(ranges.map(({ gte, lt }) => level.approximateSize(gte, lt)));
  const liveBytes = sizes.reduce((sum, size) => sum + size, 0);
  return { liveBytes, garbageBytes: totalBytes - liveBytes };
}

/** Rewrites every table that has keys outside `liveNamespaces`. Those keys must have been cleared. */
export async function compactClearedRanges(level: LevelDb, path: string, liveNamespaces: string[]): Promise<void> {
  // Compacting any range first flushes the log to a table.
  await level.compactRange(MAX_KEY, MAX_KEY);
  const reader = new FileReader(path);
  const sampledKeys = reader.sampleNamespaceKeys();
  reader.close();
  for (const keys of groupByGap(sampledKeys, liveNamespaces)) {
    // `compactRange` skips a table on the last level, unless it overlaps a newer key such as these deletion markers.
    await level.batch(keys.map((key) => ({ type: 'del', key })));
    await level.compactRange(keys[0], getKeyRange(getNamespace(keys[keys.length - 1])).lt);
  }
  // LevelDB reports a failed compaction only to the next write.
  await level.del(MAX_KEY);
}

/** Groups the cleared keys by the live namespace that follows them, so that compaction skips the live tables between. */
function groupByGap(keys: string[], liveNamespaces: string[]): Iterable<string[]> {
  const sortedNamespaces = liveNamespaces.toSorted();
  const groups = new Map<string | undefined, string[]>();
  for (const key of keys.sort()) {
    const nextNamespace = sortedNamespaces.find((namespace) => namespace >= getNamespace(key));
    if (key === MAX_KEY || nextNamespace === getNamespace(key)) continue;
    const group = groups.get(nextNamespace) ?? [];
    group.push(key);
    groups.set(nextNamespace, group);
  }
  return groups.values();
}
