import {
  getErrorMessage,
  hasTooManyValues,
  isTermwiseError,
  type LineLimit,
  limits,
  splitLines,
  TermwiseError,
} from '@termwise/common';

const SPACE = 0x20;
const UTF8_DECODER = new TextDecoder('utf-8', { fatal: true });

/**
 * Parses a JSON Lines stream, skipping blank lines.
 * @throws TermwiseError `input` for an invalid line; `limit` for one longer than `limits.requestBytes`.
 */
export async function* parseJsonLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<unknown> {
  const limit: LineLimit = {
    maxBytes: limits.requestBytes,
    createError: (lineNumber) =>
      new TermwiseError('limit', `Line ${lineNumber} exceeds the limit of ${limits.requestBytes} bytes. Split it.`),
  };
  let lineNumber = 0;
  for await (const lines of splitLines(chunks, limit)) {
    for (const bytes of lines) {
      lineNumber++;
      if (bytes.some((byte) => byte > SPACE)) yield parseJson(bytes, `Line ${lineNumber}`);
    }
  }
}

/** @param location The subject of the error message, such as `Line 3`. */
export function parseJson(bytes: Uint8Array, location: string): unknown {
  try {
    const json = UTF8_DECODER.decode(bytes);
    if (!hasTooManyValues(json)) return JSON.parse(json);
    throw new TermwiseError('limit', `${location} exceeds the limit of ${limits.documentValues} values. Split it.`);
  } catch (error) {
    if (isTermwiseError(error)) throw error;
    throw new TermwiseError('input', `${location} is not JSON in UTF-8: ${getErrorMessage(error)}`);
  }
}
