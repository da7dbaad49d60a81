import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { PIPE_SOURCE } from '@termwise/readers';

export function isUrl(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

/** Returns the real path of the directory that the sources of the index at `location` are relative to. */
export function getBaseDirectory(location: string): string {
  return isUrl(location) ? process.cwd() : resolveRealPath(dirname(resolve(location)));
}

/** Like `realpathSync`, but `path` need not exist: a dry run creates no directory. */
function resolveRealPath(path: string): string {
  return existsSync(path) || path === dirname(path)
    ? realpathSync(path)
    : join(resolveRealPath(dirname(path)), basename(path));
}

export function isMissing(base: string, source: string): boolean {
  try {
    statSync(resolve(base, source));
    return false;
  } catch (error) {
    // A file in an inaccessible directory may still exist.
    return source !== PIPE_SOURCE && (error as NodeJS.ErrnoException).code !== 'EACCES';
  }
}

/** Whether `path` is a Termwise index. Indexes and their backups are excluded from input directories. */
export function isIndexDirectory(path: string): boolean {
  return existsSync(join(path, 'termwise.json')) && existsSync(join(path, 'leveldb'));
}
