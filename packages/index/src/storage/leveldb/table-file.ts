/** Reads LevelDB's table files, as specified in its doc/table_format.md. Keys are Latin-1 strings of their bytes. */
import { fstatSync, readFileSync, readSync } from 'node:fs';
import { ByteReader } from '../../bytes.ts';
import { getNamespace } from '../backend.ts';
import type { DescriptorCache } from './descriptor-cache.ts';
import { BlockCursor, CorruptTableError } from './table-block.ts';

const FOOTER_BYTES = 48;
const MAGIC = 0xdb4775248b80fb57n;

export const TABLE_NAME_PATTERN = /^\d+\.ldb$/;

/** Allocating a buffer takes as long as reading into it, so transient reads share this one. */
const transientBuffer = Buffer.allocUnsafeSlow(2 ** 20);

type RangeReader = (start: number, length: number, isTransient?: boolean) => Buffer;

interface DataBlock {
  /** At least every key of this block, and at most every key of the next. */
  upperBound: string;
  listKeys(): string[];
}

/** A RangeError is a length or varint that runs past the end of its buffer. */
export function isCorruptionError(error: unknown): boolean {
  return error instanceof CorruptTableError || error instanceof RangeError;
}

/**
 * `open` and `load` return undefined for a table without a footer, which LevelDB is either still writing or will report
 * as corrupt. Every method may throw an error that satisfies `isCorruptionError`.
 */
export class TableFile {
  readonly byteCount: number;
  private readonly readRange: RangeReader;
  /** Has an entry for each data block: its upper bound, and its offset and length. */
  private readonly indexBlock: Buffer;
  private loadedKeyRange?: [first: string, last: string];

  private constructor(readRange: RangeReader, footer: ByteReader, byteCount: number) {
    this.byteCount = byteCount;
    this.readRange = readRange;
    footer.skipVarints(2);
    this.indexBlock = this.readBlock(footer);
  }

  /** Reads each block when it is needed. */
  static open(path: string, descriptors: DescriptorCache): TableFile | undefined {
    return TableFile.create(fstatSync(descriptors.memo(path)).size, (start, length, isTransient) => {
      const isShared = isTransient && length <= transientBuffer.length;
      const bytes = isShared ? transientBuffer.subarray(0, length) : Buffer.allocUnsafe(length);
      if (readSync(descriptors.memo(path), bytes, 0, length, start) < length) throw new CorruptTableError();
      return bytes;
    });
  }

  /** Reads the file at once, for a caller that will visit every block. */
  static load(path: string): TableFile | undefined {
    const contents = readFileSync(path);
    return TableFile.create(contents.length, (start, length) => contents.subarray(start, start + length));
  }

  private static create(byteCount: number, readRange: RangeReader): TableFile | undefined {
    if (byteCount < FOOTER_BYTES) return undefined;
    const footer = readRange(byteCount - FOOTER_BYTES, FOOTER_BYTES);
    const isComplete = footer.readBigUInt64LE(FOOTER_BYTES - 8) === MAGIC;
    return isComplete ? new TableFile(readRange, new ByteReader(footer), byteCount) : undefined;
  }

  /** Whether `key` is in the table's range. The last block's upper bound is useless for this: it can be one character. */
  spansKey(key: string): boolean {
    if (!this.loadedKeyRange) {
      const blocks = this.listBlocks();
      this.loadedKeyRange = [blocks[0]?.listKeys()[0] ?? '', blocks.at(-1)?.listKeys().at(-1) ?? ''];
    }
    return key >= this.loadedKeyRange[0] && key <= this.loadedKeyRange[1];
  }

  /** See `Backend.get`. */
  get(key: string, isTransient?: boolean): Buffer | undefined {
    const index = new BlockCursor(this.indexBlock);
    if (!index.seek(key)) return undefined;
    const block = this.readBlock(index.openValue(), isTransient);
    const entries = new BlockCursor(block);
    if (!entries.seek(key) || entries.key !== key || entries.isDeletion) return undefined;
    const { value } = entries;
    // A cached value must not retain a much larger block.
    return !isTransient && 2 * value.length < block.length ? Buffer.from(value) : value;
  }

  /** Returns the keys, deleted or not, of the blocks that overlap the range. */
  listKeys(minKey: string, maxKey: string): string[] {
    return this.listBlocks()
      .filter(({ upperBound }, i, blocks) => minKey <= upperBound && maxKey >= (blocks[i - 1]?.upperBound ?? ''))
      .flatMap((block) => block.listKeys());
  }

  /** Returns one key of each namespace in the table. It reads only the blocks in which a namespace may begin. */
  sampleNamespaceKeys(): string[] {
    const keys: string[] = [];
    let namespace: string | undefined;
    for (const block of this.listBlocks()) {
      if (getNamespace(block.upperBound) === namespace) continue;
      for (const key of block.listKeys()) {
        if (getNamespace(key) !== namespace) keys.push(key);
        namespace = getNamespace(key);
      }
    }
    return keys;
  }

  checkKeyOrder(): void {
    let previousKey = '';
    for (const block of this.listBlocks()) {
      for (const key of [...block.listKeys(), block.upperBound]) {
        if (key < previousKey) throw new CorruptTableError();
        previousKey = key;
      }
    }
  }

  private listBlocks(): DataBlock[] {
    const blocks: DataBlock[] = [];
    for (const index = new BlockCursor(this.indexBlock); index.next(); ) {
      const { bytes, offset } = index.openValue();
      const listKeys = (): string[] => new BlockCursor(this.readBlock(new ByteReader(bytes, offset))).listKeys();
      blocks.push({ upperBound: index.key, listKeys });
    }
    return blocks;
  }

  /** Returns the block whose offset and length `handle` has, followed by its compression type. */
  private readBlock(handle: ByteReader, isTransient?: boolean): Buffer {
    const start = handle.readVarint();
    const length = handle.readVarint();
    if (!(length >= 4 && start + length < this.byteCount)) throw new CorruptTableError();
    return this.readRange(start, length + 1, isTransient);
  }
}

/** Runs `readFile`, and returns undefined if LevelDB has deleted the file or the file is corrupt. */
export function tryReadFile<T>(readFile: () => T): T | undefined {
  try {
    return readFile();
  } catch (error) {
    if (isCorruptionError(error) || (error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
