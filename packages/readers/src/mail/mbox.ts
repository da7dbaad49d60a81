import { limits, splitLines } from '@termwise/common';
import { createSizeError } from '../problems.ts';
import type { ByteStream } from '../types.ts';

export interface RawMessage {
  line?: number;
  bytes: Buffer;
}

/** A sender and a time distinguish a separator from a body line that the writer did not escape. */
const SEPARATOR = /^(\xef\xbb\xbf)?From (\S.*)? \d\d?:\d\d.* \d{4}\b|^From (-|\S+@\S+)?\s*$/;
const LINE_FEED = Buffer.from('\n');

/** Splits a mailbox at its `From ` lines, and removes the `>` that escapes such a line in a body. */
export async function* splitMailbox(bytes: ByteStream): AsyncGenerator<RawMessage> {
  const maxBytes = limits.wholeFileBytes;
  const createError = (line: number): Error => createSizeError('the message', maxBytes, line);
  let parts: Uint8Array[] = [];
  let length = 0;
  let startLine = 1;
  let line = 0;
  for await (const batch of splitLines(bytes, { maxBytes, createError })) {
    for (const lineBytes of batch) {
      line++;
      const mayBeSpecial = line === 1 || lineBytes[0] === 0x46 || lineBytes[0] === 0x3e;
      const prefix = mayBeSpecial ? Buffer.from(lineBytes.subarray(0, 300)).toString('latin1') : '';
      if (SEPARATOR.test(prefix) || (line === 1 && prefix.startsWith('From '))) {
        if (length > 0) yield { line: startLine, bytes: Buffer.concat(parts) };
        [parts, length, startLine] = [[], 0, line];
      } else if (length > 0 || lineBytes.length > 1) {
        parts.push(/^>+From /.test(prefix) ? lineBytes.subarray(1) : lineBytes, LINE_FEED);
        length += lineBytes.length + 1;
        if (length > maxBytes) throw createError(startLine);
      }
    }
  }
  if (length > 0) yield { line: startLine, bytes: Buffer.concat(parts) };
}
