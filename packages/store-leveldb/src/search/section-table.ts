import { DocSet, type IndexCache, type IndexReader } from '@termwise/index';
import { getSectionArray } from './section-array.ts';

/** Segments with fewer sections are merged away often, so nothing costly is derived from their position. */
const MIN_STABLE_SECTIONS = 1000;

/** The sections of one commit, and their relation to its documents. */
export class SectionTable {
  readonly reader: IndexReader;
  /** The sections of deleted documents, in ascending order. */
  readonly deletedSections: Int32Array;
  /** The number of segments up to the last large one, and the end of their sections. */
  readonly stableSegmentCount: number;
  readonly stableEnd: number;
  readonly cache: IndexCache;
  private loadedDocs?: Int32Array;
  private loadedLiveSections?: DocSet;

  constructor(reader: IndexReader, cache: IndexCache) {
    this.cache = cache;
    this.reader = reader;
    const deletedSections: number[] = [];
    for (const [i, { segment, deleted, entry }] of reader.segments.entries()) {
      for (const doc of entry.deleted > 0 ? deleted.toArray() : []) {
        const { firstSections } = segment.sectionMap;
        for (let section = firstSections[doc]; section < firstSections[doc + 1]; section++) {
          deletedSections.push(reader.sectionBases[i] + section);
        }
      }
    }
    this.deletedSections = new Int32Array(deletedSections);
    const lastStable = reader.segments.findLastIndex(({ segment }) => segment.sectionCount >= MIN_STABLE_SECTIONS);
    this.stableSegmentCount = lastStable + 1;
    this.stableEnd = reader.sectionBases[lastStable + 1] ?? reader.sectionSize;
  }

  get liveSectionCount(): number {
    return this.reader.sectionSize - this.deletedSections.length;
  }

  /** The document of each section; undefined if every document has one section, so that their numbers are equal. */
  get docs(): Int32Array | undefined {
    const { reader } = this;
    if (this.loadedDocs || reader.sectionSize === reader.size) return this.loadedDocs;
    this.loadedDocs = getSectionArray(this.cache, 'docs', reader, (docs, i) => {
      const { segment } = reader.segments[i];
      const { sectionCount } = segment;
      const [base, sectionBase] = [reader.bases[i], reader.sectionBases[i]];
      const localDocs = sectionCount > segment.documentCount ? segment.sectionMap.docs : undefined;
      for (let section = 0; section < sectionCount; section++) {
        docs[sectionBase + section] = base + (localDocs ? localDocs[section] : section);
      }
    });
    return this.loadedDocs;
  }

  /** The sections of live documents; undefined if there are no deletions. */
  get liveSections(): DocSet | undefined {
    if (this.loadedLiveSections || this.deletedSections.length === 0) return this.loadedLiveSections;
    this.loadedLiveSections = DocSet.createFull(this.reader.sectionSize);
    for (const section of this.deletedSections) this.loadedLiveSections.delete(section);
    return this.loadedLiveSections;
  }
}
