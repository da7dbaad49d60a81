import { compressSync, uncompressSync } from 'snappy';
import { BlockReader, BlockWriter } from './blocks.ts';
import type { ValueSink, ValueSource } from './values.ts';

const NAME = 'd';
/** In characters. A snippet costs one block's decompression: about 10 µs with Snappy, and 60 µs with Brotli. */
const BLOCK_LENGTH = 6000;
const NEWLINE = 10;
/** Without a copy, native buffers are freed only when the event loop turns, which a synchronous loop prevents. */
const SNAPPY_OPTIONS = { asBuffer: true, copyOutputData: true };

export type Decompressor = (block: Uint8Array) => Buffer;

export function decompressSnappy(block: Uint8Array): Buffer {
  return uncompressSync(block, SNAPPY_OPTIONS) as Buffer;
}

/** Writes one record for each section, compressed in blocks. A record is any text without a line feed. */
export class StoredRecordsWriter {
  private readonly blocks: BlockWriter<number>;
  private pending = '';
  private blockStart = 0;
  private recordCount = 0;

  constructor(sink: ValueSink) {
    this.blocks = new BlockWriter(NAME, sink);
  }

  add(record: string): void {
    if (record.length >= BLOCK_LENGTH) this.flush();
    this.pending += `${record}\n`;
    this.recordCount++;
    if (this.pending.length >= BLOCK_LENGTH) this.flush();
  }

  /** Copies a block of another segment without recompressing it. */
  addBlock(compressed: Uint8Array, recordCount: number): void {
    this.flush();
    this.blocks.add(this.recordCount, compressed);
    this.recordCount += recordCount;
    this.blockStart = this.recordCount;
  }

  finish(): void {
    this.flush();
    this.blocks.finish();
  }

  private flush(): void {
    if (this.pending) this.blocks.add(this.blockStart, compressSync(Buffer.from(this.pending), SNAPPY_OPTIONS));
    this.pending = '';
    this.blockStart = this.recordCount;
  }
}

export interface StoredBlock {
  firstSection: number;
  recordCount: number;
  compressed: Uint8Array;
  readRecords(): string[];
}

export class StoredRecords {
  private readonly blocks: BlockReader<number>;
  private readonly sectionCount: number;
  private readonly decompress: Decompressor;

  constructor(source: ValueSource, sectionCount: number, decompress: Decompressor) {
    this.blocks = new BlockReader(NAME, source);
    this.sectionCount = sectionCount;
    this.decompress = decompress;
  }

  get(section: number): string {
    const block = this.blocks.findBlock(section);
    const lines = this.decompress(this.blocks.read(block, true));
    let start = 0;
    for (let i = this.blocks.firstKeys[block]; i < section; i++) start = lines.indexOf(NEWLINE, start) + 1;
    return lines.toString('utf8', start, lines.indexOf(NEWLINE, start));
  }

  *iterateBlocks(): Generator<StoredBlock> {
    const { firstKeys } = this.blocks;
    for (const [block, firstSection] of firstKeys.entries()) {
      const compressed = this.blocks.read(block);
      const recordCount = (firstKeys[block + 1] ?? this.sectionCount) - firstSection;
      const readRecords = (): string[] => this.decompress(compressed).toString().split('\n', recordCount);
      yield { firstSection, recordCount, compressed, readRecords };
    }
  }
}
