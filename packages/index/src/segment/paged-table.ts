import { ByteReader, ByteWriter } from '../bytes.ts';
import type { IndexCache } from '../cache.ts';
import { BlockReader, BlockWriter } from './blocks.ts';
import { KeyFilter, KeyFilterWriter } from './key-filter.ts';
import type { ValueSink, ValueSource } from './values.ts';

/** One read from LevelDB. Larger pages warm the cache sooner; smaller ones make a cache miss cheaper. */
const PAGE_BYTES = 4_000;
/** A lookup scans at most one run. */
const RUN_BYTES = 128;
const SLOT_BYTES = 12;
/** A filter is much larger than a page, so a process that runs one short search does not read it. */
const UNFILTERED_LOOKUP_COUNT = 24;

function getFilterName(tableName: string): string {
  return `${tableName}f`;
}

/**
 * Writes entries in ascending order of a hash. The entries are grouped into runs, and the runs into pages:
 *
 *     page = a slot for each run, a sentinel slot, the runs
 *     slot = the run's first key (float64), the run's offset in the page (uint32)
 */
export class PagedTableWriter {
  /** The caller appends each entry here, after `startKey`. */
  readonly entries = new ByteWriter();
  private readonly name: string;
  private readonly sink: ValueSink;
  private readonly pages: BlockWriter<number>;
  private readonly filter = new KeyFilterWriter();
  private readonly runKeys: number[] = [];
  private readonly runStarts: number[] = [];
  private previousKey = -1;

  constructor(name: string, sink: ValueSink) {
    this.name = name;
    this.sink = sink;
    this.pages = new BlockWriter(name, sink);
  }

  /** Returns the gap from the previous key of the run, which is 0 for its first entry. Equal keys share a run. */
  startKey(key: number): number {
    const { entries, runStarts, previousKey } = this;
    if (key !== previousKey) this.filter.add(key);
    this.previousKey = key;
    if (runStarts.length > 0) {
      if (key === previousKey || entries.length - runStarts[runStarts.length - 1] < RUN_BYTES) return key - previousKey;
      if (entries.length >= PAGE_BYTES) this.flushPage();
    }
    this.runKeys.push(key);
    runStarts.push(entries.length);
    return 0;
  }

  finish(): void {
    if (this.runKeys.length > 0) this.flushPage();
    this.pages.finish();
    this.sink(getFilterName(this.name), this.filter.finish());
  }

  private flushPage(): void {
    const { runKeys, runStarts, entries } = this;
    const slotBytes = SLOT_BYTES * (runKeys.length + 1);
    const page = new Uint8Array(slotBytes + entries.length);
    const slots = new DataView(page.buffer);
    for (let run = 0; run <= runKeys.length; run++) {
      slots.setFloat64(SLOT_BYTES * run, runKeys[run] ?? Number.POSITIVE_INFINITY, true);
      slots.setUint32(SLOT_BYTES * run + 8, slotBytes + (runStarts[run] ?? entries.length), true);
    }
    page.set(entries.getView(), slotBytes);
    this.pages.add(runKeys[0], page);
    entries.length = runKeys.length = runStarts.length = 0;
  }
}

/** A cursor over the entries of one run. */
export class Run extends ByteReader {
  readonly firstKey: number;

  constructor(bytes: Uint8Array, start: number, end: number, firstKey: number) {
    super(bytes, start, end);
    this.firstKey = firstKey;
  }
}

class Page {
  readonly runCount: number;
  readonly bytes: Uint8Array;
  onEvict?: () => void;
  private readonly slots: DataView;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.bytes = new Uint8Array(buffer, byteOffset, length);
    this.slots = new DataView(buffer, byteOffset, length);
    this.runCount = this.slots.getUint32(8, true) / SLOT_BYTES - 1;
  }

  /** @param fraction Where `key` lies in the page's range of keys. Hashes are uniform, so its run is near there. */
  findRun(key: number, fraction: number): Run {
    const { slots } = this;
    let run = (fraction * this.runCount) | 0;
    while (slots.getFloat64(SLOT_BYTES * run, true) > key) run--;
    while (slots.getFloat64(SLOT_BYTES * (run + 1), true) <= key) run++;
    return this.openRun(run);
  }

  openRun(run: number): Run {
    const { slots } = this;
    const offset = SLOT_BYTES * run;
    const end = slots.getUint32(offset + SLOT_BYTES + 8, true);
    return new Run(this.bytes, slots.getUint32(offset + 8, true), end, slots.getFloat64(offset, true));
  }
}

export class PagedTable {
  private readonly name: string;
  private readonly source: ValueSource;
  private readonly blocks: BlockReader<number>;
  private readonly cache: IndexCache;
  private readonly keyRange: number;
  /** The first key of each page, followed by `keyRange`. */
  private pageKeys = new Float64Array(0);
  /** The pages that are in the cache. */
  private pages: (Page | undefined)[] = [];
  private firstCacheKey = 0;
  /** Undefined while it is not in the cache. */
  private filter: KeyFilter | undefined = undefined;
  private readonly filterCacheKey: number;
  private unfilteredLookupCount = 0;

  /** @param keyRange One more than the highest possible key. */
  constructor(name: string, source: ValueSource, keyRange: number) {
    this.name = name;
    this.source = source;
    this.blocks = new BlockReader(name, source);
    this.cache = source.cache;
    this.filterCacheKey = source.cache.reserveKeys(1);
    this.keyRange = keyRange;
  }

  /** Returns the only run that can contain `key`. */
  findRun(key: number): Run | undefined {
    if (!this.filter && ++this.unfilteredLookupCount > UNFILTERED_LOOKUP_COUNT) this.loadFilter();
    if (this.filter?.mayContain(key) === false) return undefined;
    this.cache.touch(this.filterCacheKey);
    if (this.pageKeys.length === 0) this.loadDirectory();
    const { pageKeys, pages } = this;
    if (key < pageKeys[0]) return undefined;
    let pageIndex = ((key / this.keyRange) * pages.length) | 0;
    while (pageKeys[pageIndex] > key) pageIndex--;
    while (pageKeys[pageIndex + 1] <= key) pageIndex++;
    this.cache.touch(this.firstCacheKey + pageIndex);
    const page = pages[pageIndex] ?? this.loadPage(pageIndex);
    return page.findRun(key, (key - pageKeys[pageIndex]) / (pageKeys[pageIndex + 1] - pageKeys[pageIndex]));
  }

  /** Yields every run in key order, bypassing the cache. */
  *iterateRuns(): Generator<Run> {
    for (const pageIndex of this.blocks.firstKeys.keys()) {
      const page = new Page(this.blocks.read(pageIndex));
      for (let run = 0; run < page.runCount; run++) yield page.openRun(run);
    }
  }

  private loadFilter(): void {
    const bytes = this.source.read(getFilterName(this.name));
    this.filter = new KeyFilter(bytes);
    this.filter.onEvict = () => {
      this.filter = undefined;
      this.unfilteredLookupCount = 0;
    };
    this.cache.set(this.filterCacheKey, this.filter, bytes.length);
  }

  private loadDirectory(): void {
    const { firstKeys } = this.blocks;
    this.pages = firstKeys.map(() => undefined);
    this.firstCacheKey = this.cache.reserveKeys(firstKeys.length);
    this.pageKeys = new Float64Array([...firstKeys, this.keyRange]);
  }

  private loadPage(pageIndex: number): Page {
    const { pages } = this;
    const page = new Page(this.blocks.read(pageIndex));
    page.onEvict = () => {
      pages[pageIndex] = undefined;
    };
    pages[pageIndex] = page;
    return this.cache.set(this.firstCacheKey + pageIndex, page, page.bytes.length);
  }
}
