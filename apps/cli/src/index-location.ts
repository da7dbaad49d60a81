import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const DEFAULT_INDEX = '.termwise';

/**
 * Returns the path of the nearest `.termwise` in the working directory or above it, as git finds `.git`. Without one,
 * it is in the working directory.
 */
export function findDefaultIndex(): string {
  const workingDirectory = process.cwd();
  if (existsSync(DEFAULT_INDEX)) return DEFAULT_INDEX;
  for (let child = workingDirectory; child !== dirname(child); child = dirname(child)) {
    const path = join(dirname(child), DEFAULT_INDEX);
    if (existsSync(join(path, 'termwise.json')) && isOwnedByUser(path)) return relative(workingDirectory, path);
  }
  return DEFAULT_INDEX;
}

/** Documents must not be written to an index that another user created in a shared directory, such as /tmp. */
function isOwnedByUser(path: string): boolean {
  return !process.getuid || statSync(path).uid === process.getuid();
}

/** Names the index, because the default one depends on the working directory of the advised command. */
export function formatEmptyIndexHint(location: string): string {
  const argument = /^[\w./:\\-]+$/.test(location) ? location : `'${location.replaceAll("'", "'\\''")}'`;
  return `The index is empty. Add documents with: termwise index <path> --index ${argument}`;
}
