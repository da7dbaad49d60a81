/**
 * A blocked Bloom filter of a table's keys: each key sets three bits of one 32-bit word. Most lookups are for a key that
 * the segment lacks, and the filter rejects 19 in 20 of those with one memory access and no page read.
 */
import { ensureCapacity } from '../bytes.ts';

const KEYS_PER_WORD = 4;

/** Only the low 32 bits of a key are used. */
function getWordOffset(key: number, wordCount: number): number {
  return 4 * ((key & 0x3fffffff) % wordCount);
}

function getMask(key: number): number {
  const hash = Math.imul(key, 0x9e3779b1);
  return (1 << (hash >>> 27)) | (1 << (hash >>> 22)) | (1 << (hash >>> 17));
}

export class KeyFilterWriter {
  private keys: Int32Array = new Int32Array(64);
  private keyCount = 0;

  add(key: number): void {
    this.keys = ensureCapacity(this.keys, this.keyCount + 1);
    this.keys[this.keyCount++] = key;
  }

  finish(): Uint8Array {
    const wordCount = Math.floor(this.keyCount / KEYS_PER_WORD) + 1;
    const words = new DataView(new ArrayBuffer(4 * wordCount));
    for (let i = 0; i < this.keyCount; i++) {
      const offset = getWordOffset(this.keys[i], wordCount);
      words.setInt32(offset, words.getInt32(offset, true) | getMask(this.keys[i]), true);
    }
    return new Uint8Array(words.buffer);
  }
}

export class KeyFilter {
  onEvict?: () => void;
  private readonly words: DataView;
  private readonly wordCount: number;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.words = new DataView(buffer, byteOffset, length);
    this.wordCount = length / 4;
  }

  mayContain(key: number): boolean {
    const mask = getMask(key);
    return (this.words.getInt32(getWordOffset(key, this.wordCount), true) & mask) === mask;
  }
}
