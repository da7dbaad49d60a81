import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { TermwiseError } from '@termwise/common';
import { createCorruptionError } from './errors.ts';

/** The version of everything that this package stores. */
export const FORMAT = 2;
export const DATABASE_DIRECTORY = 'leveldb';
export const POINTER_FILE = 'termwise.json';
/** Present until the first commit, to distinguish an interrupted creation from a lost commit pointer. */
const CREATION_MARKER = 'termwise.unfinished';
/** Entries that file managers and version control create in an otherwise empty directory. */
const IGNORED_ENTRIES = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', '.gitkeep', '.gitignore', 'lost+found']);
const RENAME_RETRY_OPTIONS = { retries: Infinity, minTimeout: 5, maxTimeout: 100, maxRetryTime: 10_000 };

/**
 * Returns the name of the last acknowledged commit, or undefined if `directory` has no index. The pointer is a file
 * outside LevelDB because LevelDB silently opens a corrupt log at an earlier commit.
 */
export function readCommitPointer(directory: string): string | undefined {
  let existingAncestor = directory;
  while (!existsSync(existingAncestor) && dirname(existingAncestor) !== existingAncestor)
    existingAncestor = dirname(existingAncestor);
  if (!statSync(existingAncestor).isDirectory()) {
    throw new TermwiseError(
      'format',
      `${existingAncestor} is a file, not an index. Specify a directory for the index.`,
    );
  }
  if (existingAncestor !== directory) return undefined;
  const names = readdirSync(directory).filter((name) => !IGNORED_ENTRIES.has(name));
  // Checked again, as another process may have created the index during the listing.
  if (names.includes(POINTER_FILE) || existsSync(join(directory, POINTER_FILE))) return parseCommitPointer(directory);
  if (names.length === 0 || names.includes(CREATION_MARKER)) return undefined;
  if (existsSync(join(directory, DATABASE_DIRECTORY, 'CURRENT')))
    throw createCorruptionError(directory, `${POINTER_FILE} is missing`);
  throw createNotAnIndexError(directory, names[0]);
}

function createNotAnIndexError(directory: string, example: string): TermwiseError {
  return new TermwiseError(
    'format',
    `${directory} contains other files (such as ${example}) and is not an index. Specify a new or empty directory for the index.`,
  );
}

/** Every later format keeps these three fields and this checksum, so that it can be distinguished from corruption. */
function parseCommitPointer(directory: string): string {
  const text = readFileSync(join(directory, POINTER_FILE), 'utf8');
  let pointer: { format: number; commit: string; checksum: number };
  try {
    pointer = { ...JSON.parse(text) };
  } catch (error) {
    throw createCorruptionError(directory, `${POINTER_FILE} is not JSON`, error);
  }
  if (pointer.checksum !== computeChecksum(pointer.format, pointer.commit)) {
    if (!('commit' in pointer || existsSync(join(directory, DATABASE_DIRECTORY))))
      throw createNotAnIndexError(directory, POINTER_FILE);
    const formatHint =
      pointer.format > FORMAT ? `, and names format ${pointer.format}, which only a newer Termwise could read` : '';
    throw createCorruptionError(directory, `${POINTER_FILE} fails its checksum${formatHint}`);
  }
  if (pointer.format > FORMAT) {
    throw new TermwiseError(
      'format',
      `The index in ${directory} has format ${pointer.format}, from a newer Termwise; this one reads up to ${FORMAT}. Upgrade Termwise.`,
    );
  }
  return pointer.commit;
}

function computeChecksum(format: number, commit: string): number {
  return crc32(`${format} ${commit}`);
}

export function beginCreation(directory: string): void {
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, CREATION_MARKER), '');
}

export function finishCreation(directory: string): Promise<void> {
  return rm(join(directory, CREATION_MARKER), { force: true });
}

/**
 * The commit point: the pointer file is replaced atomically, and the rename is synced. The atomic-write packages are
 * unsuitable here, because they install signal handlers in the host process.
 */
export async function writeCommitPointer(directory: string, commit: string): Promise<void> {
  const path = join(directory, POINTER_FILE);
  const pointer = { format: FORMAT, commit, checksum: computeChecksum(FORMAT, commit) };
  await writeFile(
    `${path}.new`,
    `${JSON.stringify(pointer)}
`,
    { flush: true },
  );
  const replacePointer = (): Promise<void> => rename(`${path}.new`, path);
  await replacePointer().catch(async (error) => {
    if (!isSharingViolation(error)) throw error;
    const { default: retry } = await import('p-retry');
    await retry(replacePointer, {
      ...RENAME_RETRY_OPTIONS,
      shouldRetry: (attempt) => isSharingViolation(attempt.error),
    });
  });
  await syncDirectory(directory);
}

/** Windows cannot replace a file while another process, such as one waiting for the lock, is reading it. */
function isSharingViolation({ code = '' }: NodeJS.ErrnoException): boolean {
  return process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(code);
}

export async function syncDirectory(directory: string): Promise<void> {
  // Windows cannot sync a directory.
  if (process.platform === 'win32') return;
  const handle = await open(directory, 'r');
  await handle.sync().finally(() => handle.close());
}
