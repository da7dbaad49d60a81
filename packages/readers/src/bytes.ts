import { pipeline } from 'node:stream';
import { limits } from '@termwise/common';
import { createSizeError } from './problems.ts';
import type { ByteStream } from './types.ts';

/** Bytes that are inspected to detect a file's format and a table's header. */
const HEAD_LENGTH = 65_536;

export interface PeekedStream {
  head: Buffer;
  /** All bytes, including `head`. */
  bytes: ByteStream;
  /** Releases the source, whether or not it was read to the end. */
  close(): Promise<unknown>;
}

/** Reads the first bytes of `source` without consuming them. Gzip data is decompressed. */
export async function openStream(source: ByteStream): Promise<PeekedStream> {
  const raw = await peekStream(source);
  if (raw.head[0] !== 0x1f || raw.head[1] !== 0x8b) return raw;
  const { createGunzip } = await import('node:zlib');
  // An error destroys the gunzip stream, so it is thrown to that stream's consumer.
  return peekStream(pipeline(raw.bytes, createGunzip({ chunkSize: 1 << 18 }), () => {}));
}

export async function peekStream(source: ByteStream): Promise<PeekedStream> {
  const iterator = source[Symbol.asyncIterator]();
  const headChunks: Uint8Array[] = [];
  let length = 0;
  while (length < HEAD_LENGTH) {
    const { value, done } = await iterator.next();
    if (done) break;
    headChunks.push(value);
    length += value.length;
  }
  const close = async (): Promise<unknown> => iterator.return?.();
  async function* replayBytes(): ByteStream {
    try {
      yield* headChunks;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await close();
    }
  }
  return { head: Buffer.concat(headChunks, Math.min(length, HEAD_LENGTH)), bytes: replayBytes(), close };
}

export async function readAllBytes(bytes: ByteStream): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    length += chunk.length;
    if (length > limits.wholeFileBytes) throw createSizeError('the file', limits.wholeFileBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
