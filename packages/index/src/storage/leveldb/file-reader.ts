import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type KeyRange, selectKeys } from '../backend.ts';
import { createDescriptorCache } from './descriptor-cache.ts';
import { LOG_NAME_PATTERN, parseLog } from './log-file.ts';
import { TABLE_NAME_PATTERN, TableFile, tryReadFile } from './table-file.ts';

/** Bounds the search for a key that is absent while another process repeatedly changes the files. */
const MAX_REFRESHES = 20;

/**
 * Reads LevelDB's files without opening LevelDB, which writes to the disk and needs its lock. It is valid for the
 * namespaces of a commit: their keys are written once and not deleted, so any file that has a key has its value.
 */
export class FileReader {
  private readonly path: string;
  private readonly descriptors = createDescriptorCache();
  private tables = new Map<string, TableFile>();
  private loggedValues = new Map<string, Buffer>();
  /** The file names and log sizes at the last refresh. */
  private listing = '';

  constructor(path: string) {
    this.path = path;
  }

  get(key: string, isTransient?: boolean): Buffer | undefined {
    const latin1Key = Buffer.from(key).toString('latin1');
    // Another process's compaction may have moved the key to a new file.
    for (let refreshCount = 0; refreshCount <= MAX_REFRESHES; refreshCount++) {
      const value = this.findValue(latin1Key, isTransient);
      if (value) return value;
      if (!this.refresh()) break;
    }
    return undefined;
  }

  /** The result may include deleted keys. */
  listKeys(range: KeyRange): string[] {
    this.refresh();
    const keys = new Set(this.loggedValues.keys());
    for (const table of this.tables.values()) {
      for (const key of tryReadFile(() => table.listKeys(range.gte, range.lt ?? '~')) ?? []) keys.add(key);
    }
    return selectKeys(keys, range).map(toUtf8);
  }

  /** Returns one key for each pair of a table and a namespace in it. */
  sampleNamespaceKeys(): string[] {
    this.refresh();
    return [...this.tables.values()]
      .flatMap((table) => tryReadFile(() => table.sampleNamespaceKeys()) ?? [])
      .map(toUtf8);
  }

  close(): void {
    this.descriptors.clear();
  }

  private findValue(key: string, isTransient?: boolean): Buffer | undefined {
    const loggedValue = this.loggedValues.get(key);
    // The copy has its own memory, so caching it does not retain the log.
    if (loggedValue) return Buffer.from(loggedValue);
    for (const table of this.tables.values()) {
      const value = tryReadFile(() => (table.spansKey(key) ? table.get(key, isTransient) : undefined));
      if (value) return value;
    }
    return undefined;
  }

  /** Returns whether the files have changed. */
  private refresh(): boolean {
    const paths = readdirSync(this.path).map((name) => ({ name, path: join(this.path, name) }));
    const logPaths = paths.filter(({ name }) => LOG_NAME_PATTERN.test(name)).map(({ path }) => path);
    const tablePaths = paths.filter(({ name }) => TABLE_NAME_PATTERN.test(name)).map(({ path }) => path);
    const listing = [
      ...tablePaths,
      ...logPaths.map((path) => `${path} ${tryReadFile(() => statSync(path).size)}`),
    ].join();
    if (listing === this.listing) return false;

    this.descriptors.clear();
    this.loggedValues = new Map(logPaths.flatMap((path) => tryReadFile(() => [...parseLog(readFileSync(path))]) ?? []));
    const tables = new Map<string, TableFile>();
    for (const path of tablePaths) {
      const table = this.tables.get(path) ?? tryReadFile(() => TableFile.open(path, this.descriptors));
      if (table) tables.set(path, table);
    }
    this.tables = tables;
    this.listing = listing;
    return true;
  }
}

function toUtf8(latin1Key: string): string {
  return Buffer.from(latin1Key, 'latin1').toString();
}
