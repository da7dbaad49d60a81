import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { DATABASE_DIRECTORY } from '../commit-pointer.ts';
import { createCorruptionError } from '../errors.ts';
import type { LiveTable } from './live-tables.ts';
import { isCorruptionError, TABLE_NAME_PATTERN, TableFile } from './table-file.ts';

/**
 * Checks tables before LevelDB reads them. It aborts the process on a table whose keys are corrupt, and since it maps
 * tables into memory, reading a truncated one raises SIGBUS.
 */
export class TableGuard {
  private readonly directory: string;
  private readonly path: string;
  /** The names of the tables whose structure is valid. */
  private checkedNames = new Set<string>();

  constructor(directory: string) {
    this.directory = directory;
    this.path = join(directory, DATABASE_DIRECTORY);
  }

  /**
   * Checks the structure of the newest `maxBytes` of tables, which are the likeliest to be compacted.
   * @throws {TermwiseError} `damaged`.
   */
  async checkNewestTables(maxBytes = Infinity): Promise<void> {
    const names = readdirSync(this.path).filter((name) => TABLE_NAME_PATTERN.test(name));
    this.checkedNames = new Set(names.filter((name) => this.checkedNames.has(name)));
    let checkedBytes = 0;
    for (const name of names.sort((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10))) {
      if (checkedBytes >= maxBytes) return;
      checkedBytes += this.checkStructure(name);
      await setImmediate();
    }
  }

  /**
   * Checks the size of each table, and its structure unless that has been checked.
   * @throws {TermwiseError} `damaged`.
   */
  checkTables(tables: LiveTable[]): void {
    for (const { name, byteCount } of tables) {
      const stats = statSync(join(this.path, name), { throwIfNoEntry: false });
      if (stats && stats.size < byteCount) throw this.createError(name, 'is truncated');
      if (!this.checkedNames.has(name)) this.checkStructure(name);
    }
  }

  /** Returns the number of bytes checked. */
  private checkStructure(name: string): number {
    try {
      const file = TableFile.load(join(this.path, name));
      file?.checkKeyOrder();
      if (file) this.checkedNames.add(name);
      return file?.byteCount ?? 0;
    } catch (error) {
      if (isCorruptionError(error)) throw this.createError(name, 'has corrupt keys');
      // A compaction has just deleted the table, or LevelDB reports the error itself.
      return 0;
    }
  }

  private createError(name: string, description: string): Error {
    return createCorruptionError(this.directory, `${DATABASE_DIRECTORY}/${name} ${description}`);
  }
}
