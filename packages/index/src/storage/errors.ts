import { getErrorMessage, isTermwiseError, TermwiseError } from '@termwise/common';
import type { WriteStatus } from './backend.ts';

export function createCorruptionError(directory: string, description: string, cause?: unknown): TermwiseError {
  const remedy = 'Restore it from a backup, or index the documents again into a new directory.';
  return new TermwiseError('damaged', `The index in ${directory} is damaged: ${description}. ${remedy}`, { cause });
}

/** Classifies the file system errors that prevent writes but not reads. LevelDB reports them only as text. */
export function classifyWriteError(error: unknown): Exclude<WriteStatus, 'ok'> | undefined {
  // The message also contains a path, which must not affect the result.
  const reason = getRootMessage(error).replace(/\S*[/\\]\S*/g, '');
  if (/no space left|not enough space|quota exceeded|file too large/i.test(reason)) return 'disk-full';
  return /permission denied|access is denied|read-only file system|not permitted/i.test(reason)
    ? 'read-only'
    : undefined;
}

function getRootMessage(error: unknown): string {
  const { cause } = error as Error;
  return cause ? getRootMessage(cause) : getErrorMessage(error);
}

/** Translates a LevelDB or file system error into a TermwiseError with a remedy. */
export function toStorageError(directory: string, error: unknown, operation: 'read' | 'written'): Error {
  if (isTermwiseError(error)) return error;
  const reason = getRootMessage(error);
  const createFailedError = (explanation: string): TermwiseError =>
    new TermwiseError('failed', `The index in ${directory} could not be ${operation}: ${explanation}`, {
      cause: error,
    });
  const errorClass = classifyWriteError(error);
  if (errorClass === 'disk-full') {
    return createFailedError(
      'the disk is full. The index is intact at its last commit. Free some space and try again.',
    );
  }
  if (errorClass === 'read-only')
    return createFailedError(`${reason}. Check the directory's permissions and mount options.`);
  if (/corruption/i.test(reason) || (operation === 'read' && !/too many open|cannot allocate/i.test(reason))) {
    return createCorruptionError(directory, `LevelDB reports "${reason}"`, error);
  }
  return createFailedError(`${reason}. The index is intact at its last commit.`);
}
