import type { DocSet } from './doc-set.ts';
import type { LiveSegment } from './index-reader.ts';
import { hashId, SUPERSEDED } from './segment/ids.ts';
import { mergeSegments } from './segment/merge.ts';
import type { BuiltSegment } from './segment/segment-builder.ts';
import type { CommitData, CommitLog } from './storage/commit-log.ts';
import type { NamespaceStore } from './storage/namespace-store.ts';

/**
 * Adds, deletes and merges segments. Readers see the changes only after `commit`, and `close` discards whatever was
 * not committed. A directory has at most one open writer.
 *
 * @example
 * const writer = await directory.openWriter();
 * try {
 *   await writer.addSegment(segment);
 *   await writer.commit();
 * } finally {
 *   await writer.close();
 * }
 */
export class IndexWriter<Settings> {
  private readonly commitLog: CommitLog<Settings>;
  private readonly store: NamespaceStore;
  /** The segments of the next commit, without their uncommitted deletions. */
  segments: LiveSegment[];
  /** Copy-on-write deletions of the segments that changed since the last commit. */
  private readonly pendingDeletions = new Map<LiveSegment, DocSet>();

  private hasUncommittedSegments = false;

  constructor(commitLog: CommitLog<Settings>) {
    this.commitLog = commitLog;
    this.store = commitLog.store;
    this.segments = [...commitLog.reader.segments];
  }

  /** Stores a segment, and returns the number of documents that its documents replace. */
  async addSegment({ documentCount: documents, sectionCount: sections, values }: BuiltSegment): Promise<number> {
    this.hasUncommittedSegments = true;
    const entry = await this.store.writeSegment(
      this.commitLog.allocateNamespace(),
      { documents, sections },
      function* (sink) {
        for (const { name, value } of values) yield sink(name, value);
      },
    );
    await this.store.database.flush();
    const added = this.store.openSegment(entry);
    const { ids } = added.segment;
    let replacedCount = 0;
    for (const [doc, hash] of ids.hashes.entries()) {
      if (hash === SUPERSEDED) this.getPendingDeletions(added).add(doc);
      if (hash === SUPERSEDED || this.deleteByHash(hash, () => ids.get(doc))) replacedCount++;
    }
    this.segments.push(added);
    return replacedCount;
  }

  /** Returns whether a live document had this id. */
  deleteDocument(id: string): boolean {
    return this.deleteByHash(hashId(id), () => id);
  }

  deleteAll(): void {
    this.segments = [];
  }

  /** Replaces `segments`, which must have no uncommitted deletions, with one segment of their live documents. */
  async mergeSegments(segments: readonly LiveSegment[]): Promise<void> {
    this.hasUncommittedSegments = true;
    const counts = { documents: 0, sections: 0 };
    for (const { segment, deleted } of segments) {
      counts.documents += segment.documentCount - deleted.count();
      counts.sections += segment.sectionMap.docs.filter((doc) => !deleted.has(doc)).length;
    }
    const namespace = this.commitLog.allocateNamespace();
    const entry = await this.store.writeSegment(namespace, counts, (sink) => mergeSegments(segments, sink));
    this.segments = [...this.segments.filter((segment) => !segments.includes(segment)), this.store.openSegment(entry)];
  }

  /**
   * Makes the changes so far durable and visible to new readers. The writer stays open.
   * @param data New settings or attachments. Omitted ones are inherited from the last commit.
   * @throws {TermwiseError} `failed` if the disk rejects a write; the index then stays at its last commit.
   */
  async commit(data: Partial<CommitData<Settings>> = {}): Promise<void> {
    this.segments = this.segments.flatMap((live) => this.applyDeletions(live));
    this.pendingDeletions.clear();
    await this.commitLog.commit([...this.segments], data);
    this.hasUncommittedSegments = false;
  }

  /** Discards uncommitted changes, and deletes the data that no commit or reader references. */
  async close(): Promise<void> {
    await this.commitLog.endWrite();
    // An aborted write is followed by no maintenance, and may have been aborted because it filled the disk.
    if (this.hasUncommittedSegments) await this.commitLog.reclaimSpace(false).catch(() => {});
  }

  /** Returns the segment with its pending deletions, or nothing if no live document remains. */
  private applyDeletions(live: LiveSegment): LiveSegment[] {
    const deleted = this.pendingDeletions.get(live);
    if (!deleted) return [live];
    if (deleted.count() === live.entry.documents) return [];
    const deletions = this.commitLog.allocateNamespace();
    this.store.writeDeletions(deletions, deleted);
    return [{ segment: live.segment, deleted, entry: { ...live.entry, deleted: deleted.count(), deletions } }];
  }

  private deleteByHash(hash: number, getId: () => string): boolean {
    for (const live of this.segments) {
      const doc = live.segment.ids.find(hash, getId);
      if (doc < 0 || (this.pendingDeletions.get(live) ?? live.deleted).has(doc)) continue;
      this.getPendingDeletions(live).add(doc);
      return true;
    }
    return false;
  }

  private getPendingDeletions(live: LiveSegment): DocSet {
    const deleted = this.pendingDeletions.get(live) ?? live.deleted.copy();
    this.pendingDeletions.set(live, deleted);
    return deleted;
  }
}
