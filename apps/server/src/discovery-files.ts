/** The owner-only files in the index directory: `server.json` while the server runs, and the persistent read token. */
import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { getServerFilePath, type ServerInfo, writePrivateFile, writeServerFile } from '@termwise/client';

const READ_TOKEN_FILE = 'read-token';
const RETRY_INTERVAL_MS = 2_000;

/** Returns undefined if there is no saved token, or if other users may have read it. */
export async function loadReadToken(directory: string): Promise<string | undefined> {
  const path = join(directory, READ_TOKEN_FILE);
  try {
    if (process.platform !== 'win32' && (await stat(path)).mode & 0o077) return undefined;
    return /^[0-9a-f]{48}$/.exec((await readFile(path, 'utf8')).trim())?.[0];
  } catch {
    return undefined;
  }
}

/**
 * Writes the files, and returns a function that removes `server.json`. A full or read-only disk does not prevent
 * serving: the write is retried in the background.
 */
export async function publishServerFiles(
  directory: string,
  server: ServerInfo,
  savesReadToken: boolean,
): Promise<() => Promise<void>> {
  let retryTimer: NodeJS.Timeout | undefined;
  const writeFiles = async (): Promise<void> => {
    try {
      if (savesReadToken) await writePrivateFile(join(directory, READ_TOKEN_FILE), `${server.readToken}\n`);
      await writeServerFile(directory, server);
    } catch (error) {
      if (!retryTimer) {
        const consequence = 'Until it can be, other processes cannot discover this server.';
        process.emitWarning(`${(error as Error).message}. ${consequence}`, 'Termwise');
      }
      retryTimer = setTimeout(() => {
        pendingWrite = writeFiles();
      }, RETRY_INTERVAL_MS).unref();
    }
  };
  let pendingWrite = writeFiles();
  await pendingWrite;
  return async () => {
    await pendingWrite;
    clearTimeout(retryTimer);
    // A file that cannot be removed is harmless, because clients authenticate the server that it names.
    await rm(getServerFilePath(directory), { force: true }).catch(() => {});
  };
}
