import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getErrorMessage, TermwiseError } from '@termwise/common';

/** The contents of `server.json`, through which the same user's other processes discover the server. */
export interface ServerInfo {
  url: string;
  token: string;
  readToken: string;
  pid: number;
  /** The HMAC key with which the server authenticates itself to a client. It is never transmitted. */
  secret: string;
}

interface ServerFile extends ServerInfo {
  /** `device:inode` of the index directory, which differs in a copy. The key name is part of the file format. */
  folder: string;
}

export function getServerFilePath(directory: string): string {
  return join(directory, 'server.json');
}

export async function writeServerFile(directory: string, server: ServerInfo): Promise<void> {
  const contents: ServerFile = { ...server, folder: await getDirectoryId(directory) };
  await writePrivateFile(getServerFilePath(directory), `${JSON.stringify(contents, null, 2)}\n`);
}

/** Writes a file that only its owner can read. */
export async function writePrivateFile(path: string, contents: string): Promise<void> {
  try {
    // The mode applies only to a new file. A reader ignores a partly written one, and tries again.
    await rm(path, { force: true });
    await writeFile(path, contents, { mode: 0o600, flag: 'wx' });
  } catch (error) {
    throw new TermwiseError('failed', `${path} could not be written: ${getErrorMessage(error)}`, { cause: error });
  }
}

/** Returns undefined if the file is missing or unreadable, or was copied from another directory. */
export async function readServerFile(directory: string): Promise<ServerInfo | undefined> {
  try {
    const server: ServerFile = JSON.parse(await readFile(getServerFilePath(directory), 'utf8'));
    return server.folder === (await getDirectoryId(directory)) ? server : undefined;
  } catch {
    return undefined;
  }
}

/** Computes the challenge response, which a process that reuses a stopped server's port cannot forge. */
export function signChallenge(secret: string, challenge: string): string {
  return process.getBuiltinModule('node:crypto').createHmac('sha256', secret).update(challenge).digest('base64url');
}

async function getDirectoryId(directory: string): Promise<string> {
  const { dev, ino } = await stat(directory, { bigint: true });
  return `${dev}:${ino}`;
}
