import { getErrorMessage, hasTooManyValues, limits } from '@termwise/common';
import type { PeekedStream } from '../bytes.ts';
import { createNestingError, createValueCountError, INVALID_UTF8_MESSAGE, ReadError } from '../problems.ts';
import { readFileLines } from '../text-decoding.ts';
import type { ParsedRecord } from '../types.ts';

export async function* parseJsonLines({ bytes }: PeekedStream): AsyncGenerator<ParsedRecord[]> {
  let line = 0;
  for await (const lines of readFileLines(bytes)) {
    const batch: ParsedRecord[] = [];
    for (const text of lines) {
      line++;
      if (text === undefined) batch.push({ line, problem: INVALID_UTF8_MESSAGE });
      else if (text.trim()) {
        try {
          if (hasTooManyValues(text)) throw createValueCountError('the record', limits.documentValues);
          const record = JSON.parse(text);
          batch.push({
            line,
            record: hasUnsafeInteger(record, 0) ? (await import('./json.ts')).parseLosslessJson(text) : record,
          });
        } catch (error) {
          const syntaxMessage = `not valid JSON (${getErrorMessage(error)}). Write one complete record per line.`;
          batch.push({ line, problem: error instanceof ReadError ? error.message : syntaxMessage });
        }
      }
    }
    yield batch;
  }
}

/** `JSON.parse` is the fastest parser, but rounds integers above 2^53, such as 64-bit ids. */
function hasUnsafeInteger(value: unknown, depth: number): boolean {
  if (depth > limits.nesting + 1) throw createNestingError('arrays and objects', limits.nesting);
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).some((child) => hasUnsafeInteger(child, depth + 1))
  );
}
