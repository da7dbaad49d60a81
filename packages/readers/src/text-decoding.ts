import { decodeUtf8, type Line, limits, readLines } from '@termwise/common';
import { createSizeError, INVALID_UTF8_MESSAGE, ReadError } from './problems.ts';
import type { ByteStream } from './types.ts';

const LINE_FEED = 0x0a;

/** Decodes the lines of a file, in batches. Throws a `ReadError` for a line longer than `limits.wholeFileBytes`. */
export function readFileLines(bytes: ByteStream): AsyncGenerator<Line[]> {
  const maxBytes = limits.wholeFileBytes;
  return readLines(bytes, { maxBytes, createError: (line) => createSizeError('the line', maxBytes, line) });
}

/** Decodes a UTF-8 file and normalizes its line endings to `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeUtf8(bytes);
  if (text === undefined) throw new ReadError(INVALID_UTF8_MESSAGE, findInvalidLine(bytes));
  return text.replace(/\r\r?\n|\r/g, '\n');
}

function findInvalidLine(bytes: Uint8Array): number {
  let line = 1;
  for (let start = 0, end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start), line++) {
    if (decodeUtf8(bytes.subarray(start, end)) === undefined) break;
    start = end + 1;
  }
  return line;
}
