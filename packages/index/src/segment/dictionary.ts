import { ByteReader, ByteWriter } from '../bytes.ts';
import { BlockReader, BlockWriter } from './blocks.ts';
import type { ValueSink, ValueSource } from './values.ts';

/** Small enough to scan in a microsecond or two, and large enough that LevelDB holds thousands of keys, not millions. */
const BLOCK_BYTES = 4096;

/** A sorted map from strings to bytes. A block is a run of entries: a front-coded key, then its value. */
export class DictionaryWriter {
  private readonly blocks: BlockWriter<string>;
  private readonly block = new ByteWriter();
  private firstKey = '';
  private lastKey = '';

  constructor(name: string, sink: ValueSink) {
    this.blocks = new BlockWriter(name, sink);
  }

  /** Keys must be added in ascending order. Resets `value`. */
  add(key: string, value: ByteWriter): void {
    // A long value starts a new block, so that its neighbors can be read without it.
    if (this.block.length + value.length > BLOCK_BYTES) this.flush();
    if (this.block.length === 0) this.firstKey = key;
    this.block.writeFrontCoded(key, this.block.length === 0 ? '' : this.lastKey);
    this.block.writeSlice(value);
    this.lastKey = key;
  }

  finish(): void {
    this.flush();
    this.blocks.finish();
  }

  private flush(): void {
    if (this.block.length > 0) this.blocks.add(this.firstKey, this.block.takeBytes());
  }
}

export interface Entry {
  key: string;
  value: ByteReader;
}

export class Dictionary {
  private readonly blocks: BlockReader<string>;

  constructor(name: string, source: ValueSource) {
    this.blocks = new BlockReader(name, source);
  }

  /** Allocates no strings: `matched` is the length of the prefix that the current entry shares with `key`. */
  get(key: string): ByteReader | undefined {
    const block = this.blocks.findBlock(key);
    if (block < 0) return undefined;
    const reader = new ByteReader(this.blocks.readCached(block));
    let matched = 0;
    while (!reader.isAtEnd) {
      const shared = reader.readVarint();
      const length = shared + reader.readVarint();
      matched = Math.min(matched, shared);
      for (let i = shared; i < length; i++) {
        if (reader.readVarint() === key.charCodeAt(i) && matched === i) matched++;
      }
      if (matched === key.length && length === key.length) return reader.readSlice();
      reader.skipSlice();
    }
    return undefined;
  }

  /** Yields the entries whose key is at least `from`, in key order. */
  *entries(from = ''): Generator<Entry> {
    for (let block = Math.max(0, this.blocks.findBlock(from)); block < this.blocks.firstKeys.length; block++) {
      for (const entry of decodeBlock(this.blocks.read(block))) if (entry.key >= from) yield entry;
    }
  }

  *keys(): Generator<string> {
    for (const { key } of this.entries()) yield key;
  }
}

function decodeBlock(bytes: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  let key = '';
  for (const reader = new ByteReader(bytes); !reader.isAtEnd; ) {
    key = reader.readFrontCoded(key);
    entries.push({ key, value: reader.readSlice() });
  }
  return entries;
}
