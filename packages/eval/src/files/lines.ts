import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import {
  decodeUtf8,
  getErrorMessage,
  isTermwiseError,
  type Line,
  limits,
  readLines,
  TermwiseError,
} from '@termwise/common';

export interface ReadOptions {
  /** Called for each correction applied to the file, and for content that may give misleading scores. */
  onWarning?: (message: string) => void;
}

export function createLineError(path: string, line: number, problem: string): TermwiseError {
  return new TermwiseError('input', `${path}, line ${line}: ${problem}`);
}

/** Quotes a value for an error message, truncated to 60 characters. */
export function quoteValue(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}

/** A line of only delimiters is blank: spreadsheets export empty rows that way. */
export function isBlankOrComment(line: string): boolean {
  return /^\s*#|^[\s,;]*$/.test(line);
}

/** Trims `cell` and removes CSV quoting. */
export function unquoteCell(cell: string): string {
  const text = cell.trim();
  const inner = text.slice(1, -1);
  const isQuoted =
    text.length > 1 && text[0] === '"' && text.endsWith('"') && !inner.replaceAll('""', '').includes('"');
  return isQuoted ? inner.replaceAll('""', '"') : text;
}

/** Whether the first non-blank line of a file begins JSON, and not an id such as `[1]` or `{a}`. */
export function isJsonStart(line: string): boolean {
  return /^\s*(\[\s*)?(\{\s*("(?:[^"\\]|\\.)*"\s*(:|$)|\}\s*$|$)|\]\s*$|$)/.test(line);
}

type LineVisitor = (line: string, lineNumber: number) => void;
type LineDecoder = (bytes: Uint8Array) => Line;

/** Streams the lines of a file, numbered from 1. `.gz` files are decompressed, and `-` is standard input. */
async function forEachLine(path: string, visit: LineVisitor, decode: LineDecoder = decodeUtf8): Promise<void> {
  let lineNumber = 0;
  for await (const lines of readLineBatches(path, decode)) {
    for (const line of lines) {
      if (line === undefined || line.includes('\0')) throw createEncodingError(path);
      visit(line, ++lineNumber);
    }
  }
}

/**
 * Streams the lines of a run or of judgments. An id that is not UTF-8 is read as Latin-1, which accepts any bytes and
 * preserves their order, as trec_eval does.
 * @returns All the lines if the file is JSON, in which case `visit` is not called.
 */
export async function forEachTableLine(
  path: string,
  { onWarning }: ReadOptions,
  visit: LineVisitor,
): Promise<string[] | undefined> {
  let hasLatin1 = false;
  const decodeFields = (bytes: Uint8Array): string => {
    hasLatin1 = true;
    return Buffer.from(bytes)
      .toString('latin1')
      .replace(/[^\t-\r ]+/g, (field) => decodeUtf8(Buffer.from(field, 'latin1')) ?? field);
  };
  let isJson: boolean | undefined;
  const jsonLines: string[] = [];
  const collectLine = createLineCollector(path, jsonLines);
  const visitLine: LineVisitor = (line, lineNumber) => {
    if (isJson === undefined && line.trim()) isJson = isJsonStart(line);
    if (isJson === false) visit(line, lineNumber);
    else collectLine(line);
  };
  await forEachLine(path, visitLine, (bytes) => decodeUtf8(bytes) ?? decodeFields(bytes));
  if (hasLatin1) onWarning?.(`${path} is not UTF-8, so its ids were read as Latin-1.`);
  return isJson ? jsonLines : undefined;
}

/** Reads the lines of a UTF-8 file. */
export async function readAllLines(path: string): Promise<string[]> {
  const lines: string[] = [];
  await forEachLine(path, createLineCollector(path, lines));
  return lines;
}

/** Returns a function that appends to `lines`, and throws once they exceed `limits.wholeFileBytes`. */
function createLineCollector(path: string, lines: string[]): (line: string) => void {
  let length = 0;
  return (line) => {
    length += line.length + 1;
    if (length > limits.wholeFileBytes) {
      throw new TermwiseError('limit', `${path} is over ${limits.wholeFileBytes} bytes. Split the file.`);
    }
    lines.push(line);
  };
}

async function* readLineBatches(path: string, decode: LineDecoder): AsyncGenerator<Line[]> {
  // A JSON file may be a single line.
  const maxBytes = limits.wholeFileBytes;
  const createError = (lineNumber: number): TermwiseError =>
    new TermwiseError('limit', `${path}, line ${lineNumber}: the line exceeds the limit of ${maxBytes} bytes.`);
  try {
    yield* readLines(await openByteStream(path), { maxBytes, createError }, decode);
  } catch (error) {
    if (isTermwiseError(error)) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new TermwiseError('not-found', `${path}: no such file. Check the path.`);
    if (code === 'EISDIR') throw new TermwiseError('input', `${path} is a directory. Specify a file.`);
    throw new TermwiseError('input', `${path} could not be read: ${getErrorMessage(error)}.`, { cause: error });
  }
}

async function openByteStream(path: string): Promise<Readable> {
  if (path === '-') return process.stdin;
  if (!/\.gz$/i.test(path)) return createReadStream(path);
  const { createGunzip } = await import('node:zlib');
  // `pipeline` propagates an error in either stream to the returned stream.
  return pipeline(createReadStream(path), createGunzip(), () => {});
}

function createEncodingError(path: string): TermwiseError {
  return new TermwiseError('input', `${path} is not UTF-8 text. Save it as UTF-8 or, if it is gzipped, name it *.gz.`);
}
