import { type ErrorCode, getErrorMessage, TermwiseError } from '@termwise/common';
import type { Problem, ReadOptions } from './types.ts';

/** Aborts the reading of one file. The message has the cause and the remedy; `toProblem` adds the file name. */
export class ReadError extends TermwiseError {
  readonly line?: number;

  constructor(reason: string, line?: number, code: ErrorCode = 'input') {
    super(code, reason);
    this.line = line;
  }
}

/** The file is valid but contains no documents. It is reported only if it was listed explicitly. */
export class UnsupportedFileError extends ReadError {}

export const INVALID_UTF8_MESSAGE =
  'not UTF-8 text. Save the file as UTF-8, or set --encoding, for example to windows-1252 or utf-16le.';

export function createSizeError(subject: string, limit: number, line?: number): ReadError {
  const reason = `${subject} exceeds the limit of ${(limit / 1e6).toLocaleString('en')} MB. Split it.`;
  return new ReadError(reason, line, 'limit');
}

export function createValueCountError(subject: string, limit: number, line?: number): ReadError {
  return new ReadError(
    `${subject} exceeds the limit of ${limit.toLocaleString('en')} values. Split it.`,
    line,
    'limit',
  );
}

export function createNestingError(subject: string, limit: number, line?: number): ReadError {
  return new ReadError(
    `${subject} exceed the nesting limit of ${limit.toLocaleString('en')} levels. Flatten them.`,
    line,
    'limit',
  );
}

export function formatLocation(file: string, line?: number): string {
  return line ? `${file}, line ${line}` : file;
}

export function createProblem(file: string, line: number | undefined, reason: string): Problem {
  return { file, line, message: `${formatLocation(file, line)}: ${reason}` };
}

export function reportProblem({ onProblem }: Pick<ReadOptions, 'onProblem'>, problem: Problem): void {
  if (!onProblem) throw new TermwiseError('input', problem.message);
  onProblem(problem);
}

export function toProblem(file: string, error: unknown): Problem {
  return createProblem(file, error instanceof ReadError ? error.line : undefined, describeError(error));
}

/** Describes a file system, gunzip or parser error, with a remedy. */
export function describeError(error: unknown): string {
  if (error instanceof ReadError) return error.message;
  const code = String((error as NodeJS.ErrnoException).code);
  if (code === 'EACCES' || code === 'EPERM') return 'permission denied. Make it readable.';
  const cause = code.startsWith('Z_') ? 'the gzip data is corrupt or truncated' : 'corrupt or unreadable';
  return `${cause} (${getErrorMessage(error).replace(/\.$/, '')}). Restore it from a backup.`;
}
