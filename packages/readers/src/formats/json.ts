import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { getErrorMessage, limits } from '@termwise/common';
import type { PeekedStream } from '../bytes.ts';
import { describeMissingField, findRoleKeys } from '../field-names.ts';
import { joinParagraphs } from '../paragraph-records.ts';
import {
  createNestingError,
  createSizeError,
  createValueCountError,
  INVALID_UTF8_MESSAGE,
  ReadError,
  UnsupportedFileError,
} from '../problems.ts';
import { type Fields, isFields, type ParsedRecord, type ReadOptions } from '../types.ts';

/** Returns an integer outside the safe range as a string of digits. */
class LosslessTokenizer extends Tokenizer {
  protected override parseNumber(literal: string): number {
    const value = Number(literal);
    return (Number.isSafeInteger(value) || !/^-?\d+$/.test(literal) ? value : literal) as number;
  }
}

export function parseLosslessJson(json: string): unknown {
  let result: unknown;
  const tokenizer = new LosslessTokenizer();
  const parser = new TokenParser({ paths: ['$'] });
  tokenizer.onToken = (token) => parser.write(token);
  parser.onValue = ({ value }) => {
    result = value;
  };
  tokenizer.write(`${json}\n`);
  return result;
}

/**
 * Streams a top-level array. An object is buffered: it is a record, contains arrays of records, or maps ids to records.
 */
export async function* parseJson({ head, bytes }: PeekedStream, options: ReadOptions): AsyncGenerator<ParsedRecord[]> {
  const isArray = head.toString().trimStart().startsWith('[');
  const tokenizer = new LosslessTokenizer({ separator: '' });
  const parser = new TokenParser(isArray ? { paths: ['$.*'], keepStack: false, separator: '' } : { separator: '' });
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const openLines: number[] = [];
  const objectLines = new WeakMap<object, number>();
  let batch: ParsedRecord[] = [];
  let line = 1;
  let valueLine = 1;
  let pendingBytes = 0;
  let pendingValueCount = 0;
  let isFirst = true;
  const maxValueCount = isArray ? limits.documentValues : limits.wholeFileValues;

  tokenizer.onToken = (token) => {
    const type = token.token;
    if (type === TokenType.LEFT_BRACE || type === TokenType.LEFT_BRACKET) openLines.push(line);
    valueLine = type === TokenType.RIGHT_BRACE || type === TokenType.RIGHT_BRACKET ? (openLines.pop() ?? line) : line;
    if (openLines.length > limits.nesting + 2) throw createNestingError('arrays and objects', limits.nesting, line);
    if (type === TokenType.COMMA || type === TokenType.LEFT_BRACE || type === TokenType.LEFT_BRACKET) {
      if (++pendingValueCount > maxValueCount) throw createValueCountError('the record', maxValueCount, line);
    }
    parser.write(token);
  };
  parser.onValue = ({ value }) => {
    if (isFields(value) && !isArray) objectLines.set(value, valueLine);
    if (!isArray && openLines.length > 0) return;
    pendingBytes = 0;
    pendingValueCount = 0;
    if (isArray || !isFields(value)) batch.push({ line: valueLine, record: value });
    else {
      for (const [record, sourceObject] of extractRecords(value, options)) {
        batch.push({
          line: objectLines.get(sourceObject) ?? valueLine,
          record,
          isOnlyRecord: isFirst && record === value,
        });
      }
    }
    isFirst = false;
  };

  function writeChunk(chunk?: Uint8Array): ReadError | undefined {
    try {
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      for (const [part] of text.matchAll(/[^\n]+|\n/g)) {
        tokenizer.write(part);
        if (part === '\n') line++;
      }
      if (chunk) return undefined;
      if (openLines.length > 0) throw new Error('unexpected end of input');
      tokenizer.end();
      return undefined;
    } catch (error) {
      if (error instanceof ReadError) return error;
      if ((error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
        return new ReadError(INVALID_UTF8_MESSAGE);
      const cause = getErrorMessage(error).replace(/ (at (chunk )?position|in state) .*/s, '');
      return new ReadError(`not valid JSON (${cause}). Fix the syntax: the rest of the file was skipped.`, line);
    }
  }

  for await (const chunk of bytes) {
    pendingBytes += chunk.length;
    const failure =
      pendingBytes > limits.wholeFileBytes
        ? createSizeError('the record', limits.wholeFileBytes, line)
        : writeChunk(chunk);
    yield batch;
    batch = [];
    if (failure) throw failure;
  }
  const failure = writeChunk();
  if (failure) throw failure;
}

/** Returns each record with the parsed object that it derives from. */
function extractRecords(root: Fields, { textField }: ReadOptions): [record: unknown, sourceObject: object][] {
  const hasRole = (role: 'id' | 'title' | 'text', fields: Fields, fieldName?: string): boolean =>
    findRoleKeys(role, Object.keys(fields), fieldName?.split('.')[0]).some(
      (key) => fieldName || typeof fields[key] !== 'object',
    );
  const hasText = (value: unknown): value is Fields =>
    isFields(value) && (hasRole('text', value, textField) || (!textField && hasRole('title', value)));

  // A paper is one document. Without an id or a title, the list may as well be one of separate notes.
  const isIdentified = Object.keys(root).some((key) => /(^|_)id$|^(title|metadata)$/i.test(key));
  if (!textField && isIdentified && joinParagraphs(root)) return [[root, root]];
  const values = Object.values(root);
  const recordArrays = values.filter((value) => Array.isArray(value) && value.some(hasText)) as object[][];
  // `{"name": "My notes", "notes": [...]}` is a labeled array; an object with a text field is a record.
  const isRecord =
    hasRole('text', root, textField) && (recordArrays.length === 0 || hasRole('id', root) || !('description' in root));
  if (!isRecord && recordArrays.length > 0) return recordArrays.flat().map((record) => [record, record]);
  if (isRecord || findRoleKeys('text', Object.keys(root)).some((key) => Array.isArray(root[key])))
    return [[root, root]];
  if (values.length > 0 && values.every(hasText)) {
    return Object.entries(root as Record<string, Fields>).map(([id, record]) => [
      hasRole('id', record) ? record : { id, ...record },
      record,
    ]);
  }
  if (hasRole('title', root) && hasRole('id', root)) return [[root, root]];
  throw new UnsupportedFileError(describeMissingField('text', Object.keys(root), textField));
}
