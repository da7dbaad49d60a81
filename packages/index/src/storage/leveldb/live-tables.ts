import { join } from 'node:path';
import { createDescriptorCache } from './descriptor-cache.ts';
import type { LevelDb } from './open-level.ts';
import { TableFile, tryReadFile } from './table-file.ts';

/** A line of LevelDB's `sstables` property: the file number, the size, and the first and last key. */
const TABLE_PATTERN = /^ (\d+):(\d+)\['(.*?)' @ \d+ : \d \.\. '(.*)' @ \d+ : \d\]$/gm;

export interface LiveTable {
  name: string;
  byteCount: number;
  firstKey: string;
  lastKey: string;
  /** Set by the first read. */
  file: TableFile | undefined;
}

/** The tables that LevelDB used at the last `refresh`. Keys must be printable ASCII, which LevelDB lists unescaped. */
export class LiveTables {
  /** Each run is sorted and has no overlapping tables, like LevelDB's levels above 0. */
  private runs: LiveTable[][] = [];
  private listing = '';
  private refreshTime = 0;
  private readonly path: string;
  private readonly descriptors = createDescriptorCache();

  constructor(path: string) {
    this.path = path;
  }

  /** Does nothing if the last refresh is less than `maxAgeMs` old. */
  refresh(level: LevelDb, maxAgeMs = 0): void {
    if (performance.now() - this.refreshTime < maxAgeMs) return;
    this.refreshTime = performance.now();
    const listing = level.getProperty('leveldb.sstables');
    if (listing === this.listing) return;
    const tableByName = new Map(this.runs.flat().map((table) => [table.name, table]));
    this.listing = listing;
    this.runs = [];
    for (const match of listing.matchAll(TABLE_PATTERN)) {
      const name = `${match[1].padStart(6, '0')}.ldb`;
      const table = tableByName.get(name) ?? {
        name,
        byteCount: Number(match[2]),
        firstKey: copyString(match[3]),
        lastKey: copyString(match[4]),
        file: undefined,
      };
      const run = this.runs.at(-1);
      if (run && run[run.length - 1].lastKey <= table.firstKey) run.push(table);
      else this.runs.push([table]);
    }
    this.closeDescriptors();
  }

  findOverlapping(minKey: string, maxKey: string): LiveTable[] {
    const tables: LiveTable[] = [];
    for (const run of this.runs) {
      let low = 0;
      for (let high = run.length; low < high; ) {
        const middle = (low + high) >>> 1;
        if (run[middle].lastKey < minKey) low = middle + 1;
        else high = middle;
      }
      while (low < run.length && run[low].firstKey <= maxKey) tables.push(run[low++]);
    }
    return tables;
  }

  /**
   * Returns undefined if no intact table has `key`: it may be in the log, or in a newer table. A key is written once,
   * so any table that has it has its value.
   */
  findValue(key: string, isTransient?: boolean): Buffer | undefined {
    for (const table of this.findOverlapping(key, key)) {
      const value = tryReadFile(() => {
        table.file ??= TableFile.open(join(this.path, table.name), this.descriptors);
        return table.file?.get(key, isTransient);
      });
      if (value) return value;
    }
    return undefined;
  }

  /** A later read opens its table again. */
  closeDescriptors(): void {
    this.descriptors.clear();
  }
}

/** V8 represents a match as a slice of its input, which is several times slower to compare. */
function copyString(text: string): string {
  return Buffer.from(text).toString();
}
