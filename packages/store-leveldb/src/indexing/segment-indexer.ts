import type { Document } from '@termwise/common';
import { type BuiltSegment, SegmentBuilder, type ValueAllocator } from '@termwise/index';
import { Analyzer, DocumentAnalyzer, encodeSectionRecord } from '@termwise/ingest';
import type { IndexSetup } from '@termwise/query';

/** Either limit ends a segment early, which bounds memory for any type of text. */
const MAX_VOCABULARY_SIZE = 340_000;
const MAX_OCCURRENCES = 3_000_000;
/** A vocabulary up to this size is reused for the next segment. */
const MAX_REUSED_VOCABULARY_SIZE = 150_000;

/** Converts JSON documents to segments, in this thread or in a worker thread. */
export interface IndexingWorker {
  add(documents: string[]): Promise<void>;
  /** Returns the segments of the documents added since the last call, oldest first. */
  finish(): Promise<BuiltSegment[]>;
  /** Signals that the segments of the oldest `finish` call are stored, so that their memory can be reused. */
  release?(): Promise<void>;
}

export class SegmentIndexer implements IndexingWorker {
  private readonly analyzer: Analyzer;
  private readonly documentAnalyzer: DocumentAnalyzer;
  private readonly allocate?: ValueAllocator;
  private builder: SegmentBuilder;
  private readonly segments: BuiltSegment[] = [];

  constructor({ models, settings }: IndexSetup, allocate?: ValueAllocator) {
    this.allocate = allocate;
    this.analyzer = new Analyzer(models, settings.language);
    this.documentAnalyzer = new DocumentAnalyzer(this.analyzer);
    this.builder = new SegmentBuilder(this.analyzer.vocabulary, allocate);
  }

  async add(documents: string[]): Promise<void> {
    for (const json of documents) {
      // The stored JSON is analyzed, not the caller's object, so that a rebuilt index equals the original.
      const document: Document = JSON.parse(json);
      this.builder.startDocument(document.id);
      const sections = this.documentAnalyzer.analyzeDocument(document, this.builder);
      if (sections.length === 1) this.builder.addRecord(json);
      else for (const section of sections) this.builder.addRecord(encodeSectionRecord(document, section));
      if (this.analyzer.vocabulary.size > MAX_VOCABULARY_SIZE || this.builder.occurrenceCount > MAX_OCCURRENCES)
        this.endSegment();
    }
  }

  async finish(): Promise<BuiltSegment[]> {
    this.endSegment();
    return this.segments.splice(0);
  }

  private endSegment(): void {
    if (this.builder.documentCount === 0) return;
    const { vocabulary } = this.analyzer;
    // A segment's cost grows with the vocabulary, so an oversized one is discarded, along with the builder's buffers.
    const isOversized = vocabulary.size > Math.max(10_000, this.builder.occurrenceCount);
    this.segments.push(this.builder.finish());
    if (isOversized || vocabulary.size > MAX_REUSED_VOCABULARY_SIZE) this.analyzer.reset();
    if (isOversized) this.builder = new SegmentBuilder(vocabulary, this.allocate);
  }
}
