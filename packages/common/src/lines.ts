/** A line without its terminator, or `undefined` if it is not valid UTF-8. */
export type Line = string | undefined;

export interface LineLimit {
  maxBytes: number;
  /** Creates the error for a line longer than `maxBytes`. `lineNumber` counts line feeds, from 1. */
  createError(lineNumber: number): Error;
}

const LINE_FEED = 0x0a;
const UTF8_DECODER = new TextDecoder('utf-8', { fatal: true });

/**
 * Splits a byte stream at line feeds, and yields one batch of lines per chunk. `node:readline` is unsuitable: it also
 * splits at U+2028 and U+2029, which JSON strings may contain, and it has no length limit.
 * @throws The result of `limit.createError` if a line is longer than `limit.maxBytes`.
 */
export async function* splitLines(chunks: AsyncIterable<Uint8Array>, limit: LineLimit): AsyncGenerator<Uint8Array[]> {
  let pendingParts: Uint8Array[] = [];
  let lineBytes = 0;
  let lineNumber = 1;
  for await (const chunk of chunks) {
    const lines: Uint8Array[] = [];
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(LINE_FEED, start);
      const part = chunk.subarray(start, end < 0 ? chunk.length : end);
      start += part.length + 1;
      lineBytes += part.length;
      if (lineBytes > limit.maxBytes) break;
      if (end < 0) pendingParts.push(part);
      else {
        lines.push(pendingParts.length > 0 ? Buffer.concat([...pendingParts, part]) : part);
        if (pendingParts.length > 0) pendingParts = [];
        lineBytes = 0;
        lineNumber++;
      }
    }
    if (lines.length > 0) yield lines;
    if (lineBytes > limit.maxBytes) throw limit.createError(lineNumber);
  }
  if (lineBytes > 0) yield [Buffer.concat(pendingParts)];
}

/**
 * Decodes the lines of a UTF-8 stream, in batches. A line ends with LF, CRLF, CRCRLF or CR, and a byte order mark is
 * removed. Lines are decoded separately, so an invalid byte affects only one of them.
 * @throws The result of `limit.createError` if a line is longer than `limit.maxBytes`.
 */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  limit: LineLimit,
  decode = decodeUtf8,
): AsyncGenerator<Line[]> {
  for await (const batch of splitLines(chunks, limit)) {
    const lines: Line[] = [];
    for (const bytes of batch) {
      const line = decode(bytes);
      if (line?.includes('\r')) for (const part of line.replace(/\r\r?$/, '').split('\r')) lines.push(part);
      else lines.push(line);
    }
    yield lines;
  }
}

/** Returns `undefined` if `bytes` is not valid UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF8_DECODER.decode(bytes);
  } catch {
    return undefined;
  }
}
