import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { getErrorMessage, isTermwiseError, TermwiseError } from '@termwise/common';
import { DATABASE_DIRECTORY, IndexDirectory, POINTER_FILE, syncDirectory } from '@termwise/index';
import { checkString } from './argument-validation.ts';
import type { BackupResult } from './search-index.ts';

/** A backup is assembled here, so that an interrupted one cannot be opened as an index. */
const STAGING_DIRECTORY = 'unfinished-backup';

/**
 * Creates a backup in `directory`, or leaves it empty.
 * @param writeIndex Writes an index into an empty directory.
 * @throws `usage` if `directory` is not empty; `failed` if it cannot be written.
 */
export async function createBackup(
  directory: string,
  writeIndex: (stagingDirectory: string) => Promise<void>,
): Promise<BackupResult> {
  checkString('backup: directory', directory);
  if (!directory || /^(\w{2,}:\/\/|:memory:$)/.test(directory)) {
    // A URL is not repeated, since it may contain a credential.
    const received = directory.includes('://') ? 'a URL' : JSON.stringify(directory);
    throw new TermwiseError('usage', `backup: directory must be a local path, but is ${received}.`);
  }
  const path = resolve(directory);
  const stagingDirectory = join(path, STAGING_DIRECTORY);
  try {
    await mkdir(path, { recursive: true });
    const existingName = (await readdir(path)).find((name) => name !== 'lost+found');
    if (existingName) {
      throw new TermwiseError('usage', `backup: ${path} contains ${existingName}. Specify a new or empty directory.`);
    }
    await mkdir(stagingDirectory);
    try {
      await writeIndex(stagingDirectory);
      const documents = await verifyAndCountDocuments(stagingDirectory);
      await syncDirectory(join(stagingDirectory, DATABASE_DIRECTORY));
      for (const name of [DATABASE_DIRECTORY, POINTER_FILE])
        await rename(join(stagingDirectory, name), join(path, name));
      await syncDirectory(path);
      return { directory: path, documents };
    } finally {
      await rm(stagingDirectory, { recursive: true, force: true });
    }
  } catch (error) {
    if (isTermwiseError(error)) throw error;
    const message = `backup: ${path} could not be written (${getErrorMessage(error)}). Specify another directory.`;
    throw new TermwiseError('failed', message, { cause: error });
  }
}

async function verifyAndCountDocuments(path: string): Promise<number> {
  const directory = await IndexDirectory.open(path);
  try {
    await directory.verify();
    return directory.openReader().documentCount;
  } finally {
    await directory.close();
  }
}
