import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** Brotli at its fastest takes a third of the time of deflate at its fastest, for 6 % more bytes. */
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

/** Returns a copy, as zlib returns a view of a larger buffer. */
export function compressBrotli(data: Uint8Array): Uint8Array {
  return new Uint8Array(brotliCompressSync(data, BROTLI_OPTIONS));
}

export function decompressBrotli(compressed: Uint8Array): Buffer {
  return brotliDecompressSync(compressed, { chunkSize: 32_000 });
}
