/**
 * A lock on an index directory. LevelDB's lock is not enough: it is a POSIX record lock, which does not exclude other
 * threads, and which a process loses when it closes any descriptor of the file, as copying the directory does.
 *
 * The owner keeps a file named `lock-<pid>-<descriptor>` open, and the lock is valid while that descriptor refers to
 * that file. So it ends with its process or thread, and a copy of the file is not a lock.
 */
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { TermwiseError } from '@termwise/common';

const LOCK_FILE_PATTERN = /^lock-(\d+)-(\w+)$/;
/** macOS has no /proc. There, `open` takes an `flock` lock with the flag O_EXLOCK, which other processes can test. */
const FLOCK_FLAGS = process.platform === 'darwin' ? 0x20 | fs.constants.O_NONBLOCK : 0;

interface LockFile {
  path: string;
  pid: number;
  descriptor: number;
}

export class DirectoryLock {
  private readonly file: LockFile;
  /** The files of owners that exited without unlocking, or that run in another PID namespace. */
  private readonly staleFiles: LockFile[] = [];

  private constructor(file: LockFile) {
    this.file = file;
  }

  /** @throws {TermwiseError} `locked` if another process, thread or VM context owns the lock. */
  static acquire(directory: string): DirectoryLock {
    // Each contender publishes its file before it lists the others, so at most one of them sees no owner.
    const lock = new DirectoryLock(createLockFile(directory));
    try {
      lock.staleFiles.push(...listLockFiles(directory).filter(({ path }) => path !== lock.file.path));
      if (lock.staleFiles.some(isOpen) || !lock.isValid()) throw createLockedError(directory, lock.staleFiles);
      return lock;
    } catch (error) {
      lock.release();
      throw error;
    }
  }

  get followsUncleanExit(): boolean {
    return this.staleFiles.length > 0;
  }

  /** Call this only with LevelDB's lock, which shows that no other container has the directory open. */
  removeStaleFiles(): void {
    for (const file of this.staleFiles) if (!isOpen(file)) fs.rmSync(file.path, { force: true });
  }

  /** Returns false once the directory has been deleted, moved or locked by another owner. */
  isValid(): boolean {
    return isOpen(this.file);
  }

  release(): void {
    // The file is deleted first: once the descriptor is closed, another thread may reuse the name.
    try {
      if (this.isValid()) fs.rmSync(this.file.path, { force: true });
    } finally {
      fs.closeSync(this.file.descriptor);
    }
  }
}

/** The name identifies the owner, so that locking needs no free disk block. The contents are only informative. */
function createLockFile(directory: string): LockFile {
  const temporaryPath = join(directory, `lock-${process.pid}-new${Math.random().toString(36).slice(2)}`);
  const descriptor = fs.openSync(temporaryPath, fs.constants.O_WRONLY | fs.constants.O_CREAT | FLOCK_FLAGS);
  const path = join(directory, `lock-${process.pid}-${descriptor}`);
  try {
    fs.renameSync(temporaryPath, path);
  } catch (error) {
    fs.closeSync(descriptor);
    fs.rmSync(temporaryPath, { force: true });
    // The lock's new owner has removed the temporary file as stale.
    throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? createLockedError(directory) : error;
  }
  try {
    fs.writeSync(descriptor, basename(process.argv[1] ?? process.title));
  } catch {}
  return { path, pid: process.pid, descriptor };
}

export function createLockedError(directory: string, lockFiles = listLockFiles(directory)): TermwiseError {
  return new TermwiseError(
    'locked',
    `The index in ${directory} is locked by ${describeOwner(lockFiles.find(isOpen))}. To share an index, run \`termwise serve\` on it: commands and openIndex then work through the server.`,
  );
}

function describeOwner(lockFile: LockFile | undefined): string {
  if (!lockFile) return 'another process';
  if (lockFile.pid === process.pid) return 'another thread of this process';
  try {
    return `process ${lockFile.pid} (${fs.readFileSync(lockFile.path, 'utf8')})`;
  } catch {
    return `process ${lockFile.pid}`;
  }
}

function listLockFiles(directory: string): LockFile[] {
  return fs.readdirSync(directory).flatMap((name) => {
    const match = LOCK_FILE_PATTERN.exec(name);
    return match ? [{ path: join(directory, name), pid: Number(match[1]), descriptor: Number(match[2]) }] : [];
  });
}

/** On Windows this is false for other processes. LevelDB's lock is a sharing mode there, which survives a copy. */
function isOpen({ path, pid, descriptor }: LockFile): boolean {
  try {
    if (pid !== process.pid && FLOCK_FLAGS) {
      fs.closeSync(fs.openSync(path, FLOCK_FLAGS));
      return false;
    }
    const descriptorStats =
      pid === process.pid ? fs.fstatSync(descriptor) : fs.statSync(`/proc/${pid}/fd/${descriptor}`);
    const pathStats = fs.statSync(path);
    return descriptorStats.ino === pathStats.ino && descriptorStats.dev === pathStats.dev;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EAGAIN';
  }
}
