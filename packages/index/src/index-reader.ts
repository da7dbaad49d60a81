import { DocSet } from './doc-set.ts';
import { hashId } from './segment/ids.ts';
import type { Segment } from './segment/segment.ts';
import type { SegmentEntry } from './storage/manifest.ts';

const STRIDE_BITS = 10;

/** A segment and its deletions as of one commit. A commit that deletes nothing from it reuses the same object. */
export interface LiveSegment {
  readonly entry: SegmentEntry;
  readonly segment: Segment;
  readonly deleted: DocSet;
}

/**
 * A point-in-time view of one commit. Documents are numbered across the segments in order, deleted ones included, and
 * so are sections.
 */
export class IndexReader {
  readonly segments: readonly LiveSegment[];
  /** The number of each segment's first document. */
  readonly bases: number[] = [];
  /** The number of each segment's first section. */
  readonly sectionBases: number[] = [];
  /** One more than the highest document number. */
  readonly size: number = 0;
  /** One more than the highest section number. */
  readonly sectionSize: number = 0;
  /** The number of live documents. */
  readonly documentCount: number = 0;
  /** The number of callers that have opened this reader and not closed it. */
  refCount = 0;
  /** The segment index of the first document of each stride. */
  private readonly strides: number[] = [];
  private liveDocs?: DocSet;

  constructor(segments: readonly LiveSegment[]) {
    this.segments = segments;
    for (const { entry, segment } of segments) {
      this.bases.push(this.size);
      this.sectionBases.push(this.sectionSize);
      this.size += segment.documentCount;
      this.sectionSize += segment.sectionCount;
      while (this.strides.length << STRIDE_BITS < this.size) this.strides.push(this.bases.length - 1);
      this.documentCount += entry.documents - entry.deleted;
    }
  }

  retain(): this {
    this.refCount++;
    return this;
  }

  /** Allows the next write to delete segments that only this reader references. */
  close(): void {
    this.refCount--;
  }

  get live(): DocSet {
    if (this.liveDocs) return this.liveDocs;
    const live = DocSet.createFull(this.size);
    for (const [segmentIndex, { entry, deleted }] of this.segments.entries()) {
      if (entry.deleted > 0) for (const doc of deleted.toArray()) live.delete(this.bases[segmentIndex] + doc);
    }
    this.liveDocs = live;
    return live;
  }

  /** Returns the index in `segments` of the segment that contains `doc`. */
  findSegmentIndex(doc: number): number {
    const { bases } = this;
    let segmentIndex = this.strides[doc >>> STRIDE_BITS];
    while (segmentIndex + 1 < bases.length && bases[segmentIndex + 1] <= doc) segmentIndex++;
    return segmentIndex;
  }

  getId(doc: number): string {
    const segmentIndex = this.findSegmentIndex(doc);
    return this.segments[segmentIndex].segment.ids.get(doc - this.bases[segmentIndex]);
  }

  /** Returns the number of the first section of `doc`; for `doc` equal to `size`, returns `sectionSize`. */
  getFirstSection(doc: number): number {
    if (this.sectionSize === this.size) return doc;
    if (doc === this.size) return this.sectionSize;
    const segmentIndex = this.findSegmentIndex(doc);
    const { segment } = this.segments[segmentIndex];
    const localDoc = doc - this.bases[segmentIndex];
    const hasMap = segment.sectionCount > segment.documentCount;
    return this.sectionBases[segmentIndex] + (hasMap ? segment.sectionMap.firstSections[localDoc] : localDoc);
  }

  getSectionCount(doc: number): number {
    return this.getFirstSection(doc + 1) - this.getFirstSection(doc);
  }

  /** @param sectionIndex The index of a section within `doc`. */
  getRecord(doc: number, sectionIndex: number): string {
    const segmentIndex = this.findSegmentIndex(doc);
    const section = this.getFirstSection(doc) - this.sectionBases[segmentIndex] + sectionIndex;
    return this.segments[segmentIndex].segment.records.get(section);
  }

  /** Returns the stored record of each section of `doc`. */
  getRecords(doc: number): string[] {
    return Array.from({ length: this.getSectionCount(doc) }, (_, sectionIndex) => this.getRecord(doc, sectionIndex));
  }

  /** Returns the number of the live document with this id, or -1. */
  find(id: string): number {
    const hash = hashId(id);
    const getId = (): string => id;
    for (let segmentIndex = 0; segmentIndex < this.segments.length; segmentIndex++) {
      const { segment, deleted } = this.segments[segmentIndex];
      const doc = segment.ids.find(hash, getId);
      if (doc >= 0 && !deleted.has(doc)) return this.bases[segmentIndex] + doc;
    }
    return -1;
  }

  /** Yields the stored records of each live document. */
  *iterateRecords(): Generator<string[]> {
    for (const { segment, deleted } of this.segments) {
      const { docs } = segment.sectionMap;
      const records: string[] = [];
      for (const { firstSection, readRecords } of segment.records.iterateBlocks()) {
        for (const [i, record] of readRecords().entries()) {
          const doc = docs[firstSection + i];
          if (deleted.has(doc)) continue;
          records.push(record);
          if (docs[firstSection + i + 1] !== doc) yield records.splice(0);
        }
      }
    }
  }
}
