import { findLastAtMost } from '../binary-search.ts';
import { decodeJson, encodeJson } from '../bytes.ts';
import type { ValueSink, ValueSource } from './values.ts';

type Key = string | number;

/** Writes a sorted structure as numbered blocks, and a directory of each block's first key. */
export class BlockWriter<K extends Key> {
  private readonly name: string;
  private readonly sink: ValueSink;
  private readonly firstKeys: K[] = [];

  constructor(name: string, sink: ValueSink) {
    this.name = name;
    this.sink = sink;
  }

  add(firstKey: K, block: Uint8Array): void {
    this.sink(`${this.name}${this.firstKeys.length}`, block);
    this.firstKeys.push(firstKey);
  }

  finish(): void {
    this.sink(this.name, encodeJson(this.firstKeys));
  }
}

export class BlockReader<K extends Key> {
  private readonly name: string;
  private readonly source: ValueSource;
  private directory?: K[];

  constructor(name: string, source: ValueSource) {
    this.name = name;
    this.source = source;
  }

  get firstKeys(): K[] {
    this.directory ??= decodeJson<K[]>(this.source.read(this.name));
    return this.directory;
  }

  /** Returns the index of the only block that can contain `key`, or -1. */
  findBlock(key: K): number {
    return findLastAtMost(this.firstKeys, key);
  }

  /** Bypasses the cache. */
  read(block: number, isTransient?: boolean): Uint8Array {
    return this.source.read(`${this.name}${block}`, isTransient);
  }

  readCached(block: number): Uint8Array {
    return this.source.getCached(
      `${this.name}${block}`,
      () => this.read(block),
      ({ length }) => length,
    );
  }
}
