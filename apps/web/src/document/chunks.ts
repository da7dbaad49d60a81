import type { Span } from '@termwise/engine';

/** The approximate number of characters rendered at a time. */
const CHUNK_LENGTH = 20_000;
/** The number of chunks analyzed at a time, which bounds the server time of a request. */
const CHUNKS_PER_ANALYSIS = 20;

/** Splits `text` into spans of about `CHUNK_LENGTH` characters, at a paragraph, line or word boundary if one is near. */
export function splitIntoChunks(text: string): Span[] {
  const chunks: Span[] = [];
  let start = 0;
  while (text.length - start > 1.5 * CHUNK_LENGTH) {
    const minEnd = start + CHUNK_LENGTH;
    const lookahead = text.slice(minEnd, minEnd + CHUNK_LENGTH / 4);
    const boundaryOffset = [/\n\s*\n/, /\n/, /\s/, /[^\udc00-\udfff]/]
      .map((pattern) => lookahead.search(pattern))
      .find((index) => index >= 0);
    chunks.push([start, minEnd + (boundaryOffset ?? 0)]);
    start = minEnd + (boundaryOffset ?? 0);
  }
  return [...chunks, [start, text.length]];
}

/** Returns the index of the chunk that contains `offset`. */
export function findChunkIndex(chunks: Span[], offset: number): number {
  return Math.max(
    0,
    chunks.findLastIndex(([start]) => start <= offset),
  );
}

/** Returns the consecutive chunks around `offset` that are analyzed together. All such spans have similar lengths. */
export function findAnalyzedSpan(chunks: Span[], offset: number): Span {
  const groupSize = Math.ceil(chunks.length / Math.ceil(chunks.length / CHUNKS_PER_ANALYSIS));
  const first = groupSize * Math.floor(findChunkIndex(chunks, offset) / groupSize);
  return [chunks[first][0], chunks[Math.min(first + groupSize, chunks.length) - 1][1]];
}
