import { runInTimeSlices } from '@termwise/common';
import { ByteReader, ByteWriter } from '../bytes.ts';
import { IndexCache } from '../cache.ts';
import { DocSet } from '../doc-set.ts';
import type { LiveSegment } from '../index-reader.ts';
import { Segment } from '../segment/segment.ts';
import { type ValueSink, ValueSource } from '../segment/values.ts';
import type { Database } from './database.ts';
import { createNamespaceName, parseNamespaceNumber, type SegmentEntry } from './manifest.ts';

const DELETIONS = 'x';

/** Allocates, writes and opens the namespaces of one index. */
export class NamespaceStore {
  readonly database: Database;
  readonly cache: IndexCache;
  private lastNumber = 0;

  constructor(database: Database, cacheBytes?: number) {
    this.database = database;
    this.cache = new IndexCache(cacheBytes);
  }

  /** Lists the stored namespaces, including any left by a crash. Names allocated later sort after all of them. */
  async scanNamespaces(): Promise<string[]> {
    const namespaces = await this.database.listNamespaces();
    for (const namespace of namespaces) this.lastNumber = Math.max(this.lastNumber, parseNamespaceNumber(namespace));
    return namespaces;
  }

  allocateName(): string {
    return createNamespaceName(++this.lastNumber);
  }

  /** Stores the values that `produce` passes to its sink. The last batch stays queued until the next flush. */
  async writeSegment(
    namespace: string,
    counts: { documents: number; sections: number },
    produce: (sink: ValueSink) => Iterator<void>,
  ): Promise<SegmentEntry> {
    const entry: SegmentEntry = { part: namespace, ...counts, values: 0, bytes: 0, deleted: 0 };
    const steps = produce((name, value) => {
      this.database.put(namespace, name, value);
      entry.values++;
      entry.bytes += value.length;
    });
    await runInTimeSlices(steps, () => (this.database.isBatchFull ? this.database.flush() : undefined));
    return entry;
  }

  writeDeletions(namespace: string, deleted: DocSet): void {
    const writer = new ByteWriter();
    for (const word of deleted.words) writer.writeVarint(word >>> 0);
    this.database.put(namespace, DELETIONS, writer.takeBytes());
  }

  openSegment(entry: SegmentEntry): LiveSegment {
    const deleted = new DocSet(entry.documents);
    if (entry.deletions) {
      const reader = new ByteReader(this.database.read(entry.deletions, DELETIONS));
      for (let i = 0; !reader.isAtEnd; i++) deleted.words[i] = reader.readVarint();
    }
    const source = new ValueSource(
      (name, isTransient) => this.database.read(entry.part, name, isTransient),
      this.cache,
    );
    return { entry, segment: new Segment(source, entry.documents, entry.sections), deleted };
  }
}
