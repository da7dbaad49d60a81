/** Parses a block of a LevelDB table, as specified in its doc/table_format.md. Keys are Latin-1 strings of their bytes. */
import { ByteReader } from '../../bytes.ts';

/** An internal key ends with 8 bytes: its type, then its sequence number. */
const KEY_SUFFIX_BYTES = 8;
const VALUE_TYPE = 1;

export class CorruptTableError extends Error {}

/** A cursor over the entries of a block, positioned before the first. */
export class BlockCursor {
  key = '';
  isDeletion = false;
  private readonly bytes: Buffer;
  private readonly reader: ByteReader;
  /** A restart point is the offset of an entry whose key shares no prefix with the previous one. */
  private readonly restartCount: number;
  private nextRestart = 0;
  private internalKey = '';
  private valueStart = 0;

  /** @param bytes The block, followed by its compression type. */
  constructor(bytes: Buffer) {
    // Termwise compresses no block, but another program may have. Such a block is read as empty.
    const isCompressed = bytes[bytes.length - 1] !== 0;
    const restartsEnd = bytes.length - 5;
    this.bytes = bytes;
    this.restartCount = isCompressed ? 0 : bytes.readUInt32LE(restartsEnd);
    this.reader = new ByteReader(bytes, 0, isCompressed ? 0 : restartsEnd - 4 * this.restartCount);
  }

  get value(): Buffer {
    return this.bytes.subarray(this.valueStart, this.reader.offset);
  }

  openValue(): ByteReader {
    return new ByteReader(this.bytes, this.valueStart, this.reader.offset);
  }

  /** Advances to the next entry; returns false after the last. */
  next(): boolean {
    const { reader } = this;
    if (reader.isAtEnd) {
      if (reader.offset !== reader.end || this.nextRestart !== this.restartCount) throw new CorruptTableError();
      return false;
    }
    if (this.nextRestart < this.restartCount && this.readRestartOffset(this.nextRestart) === reader.offset) {
      this.nextRestart++;
      this.internalKey = '';
    }
    const prefixLength = reader.readVarint();
    const suffixLength = reader.readVarint();
    const valueLength = reader.readVarint();
    const keyLength = prefixLength + suffixLength - KEY_SUFFIX_BYTES;
    this.valueStart = reader.offset + suffixLength;
    if (!(prefixLength <= this.internalKey.length && keyLength >= 0 && this.valueStart <= reader.end)) {
      throw new CorruptTableError();
    }
    const suffix = this.bytes.toString('latin1', reader.offset, this.valueStart);
    this.internalKey = this.internalKey.slice(0, prefixLength) + suffix;
    this.key = this.internalKey.slice(0, keyLength);
    this.isDeletion = this.internalKey.charCodeAt(keyLength) !== VALUE_TYPE;
    reader.offset = this.valueStart + valueLength;
    return true;
  }

  /** Moves a new cursor to the first entry whose key is at least `key`; returns false if there is none. */
  seek(key: string): boolean {
    let low = 0;
    for (let high = this.restartCount - 1; low < high; ) {
      const middle = (low + high + 1) >>> 1;
      this.moveBeforeRestart(middle);
      if (this.next() && this.key < key) low = middle;
      else high = middle - 1;
    }
    if (this.restartCount > 1) this.moveBeforeRestart(low);
    while (this.next()) if (this.key >= key) return true;
    return false;
  }

  listKeys(): string[] {
    const keys: string[] = [];
    while (this.next()) keys.push(this.key);
    return keys;
  }

  private moveBeforeRestart(restart: number): void {
    this.nextRestart = restart;
    this.reader.offset = this.readRestartOffset(restart);
  }

  private readRestartOffset(restart: number): number {
    return this.bytes.readUInt32LE(this.reader.end + 4 * restart);
  }
}
