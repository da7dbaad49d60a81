import type { Scalar } from '@termwise/common';
import { ColumnsWriter } from './columns.ts';
import { writeIds } from './ids.ts';
import { LengthsWriter } from './lengths.ts';
import { MultiwordInverter } from './multiword-inverter.ts';
import { PostingsSpills } from './postings-spills.ts';
import { writeSectionMap } from './section-map.ts';
import { FieldNumbers, writeSummary } from './segment.ts';
import { StoredRecordsWriter } from './stored-records.ts';
import type { ValueSink } from './values.ts';
import { type Lexicon, WordInverter } from './word-inverter.ts';

/** A segment that is not stored yet. It can be sent between threads. */
export interface BuiltSegment {
  documentCount: number;
  sectionCount: number;
  /** Sorted by name, so that LevelDB's tables need no compaction. */
  values: { name: string; value: Uint8Array }[];
}

/** Returns a copy of a finished value, in the memory where it stays until its segment is stored. */
export type ValueAllocator = (value: Uint8Array) => Uint8Array;

/** Accumulates analyzed documents in memory. Call `startDocument`, then `startSection` and its fields for each section. */
export class SegmentBuilder {
  private readonly lexicon: Lexicon;
  private readonly allocate: ValueAllocator;
  private values: BuiltSegment['values'] = [];
  private readonly sink: ValueSink = (name, value) => {
    this.values.push({ name, value: this.allocate(value) });
  };
  private ids: string[] = [];
  private sectionCounts: number[] = [];
  private fields = new FieldNumbers();
  private records = new StoredRecordsWriter(this.sink);
  private lengths = new LengthsWriter();
  private columns = new ColumnsWriter();
  private readonly words = new WordInverter();
  private readonly multiwords: MultiwordInverter;
  private readonly spills = new PostingsSpills();
  private section = -1;
  private field = 0;

  constructor(lexicon: Lexicon, allocate: ValueAllocator = (value) => value) {
    this.allocate = allocate;
    this.lexicon = lexicon;
    this.multiwords = new MultiwordInverter(lexicon);
  }

  get documentCount(): number {
    return this.ids.length;
  }

  get occurrenceCount(): number {
    return this.words.occurrenceCount;
  }

  /** A document replaces any earlier one with the same `id`. */
  startDocument(id: string): void {
    this.ids.push(id);
    this.sectionCounts.push(0);
  }

  startSection(): void {
    this.section++;
    this.sectionCounts[this.ids.length - 1]++;
  }

  /** Stores the record of the next section that has none. Each section needs exactly one. */
  addRecord(record: string): void {
    this.records.add(record);
  }

  /** @param firstPosition The lowest position that the field has in this section. */
  startField(name: string, firstPosition: number): void {
    this.field = this.fields.getOrAssign(name);
    this.words.startRun(this.section, this.field, firstPosition);
  }

  addWord(form: number, position: number, coverage: number, tagWeight: number): void {
    this.words.add(form, position, coverage, tagWeight);
  }

  addMultiword(stems: Int32Array, from: number, to: number, tagWeight: number): void {
    this.multiwords.add(stems, from, to, this.section, this.field, tagWeight);
  }

  endField(length: number): void {
    this.lengths.add(this.field, this.section, length);
  }

  addValue(column: string, value: Scalar): void {
    this.columns.add(column, this.ids.length - 1, value);
  }

  /** Encodes the postings of the sections so far, to bound memory. The lexicon may then be renumbered. */
  spillPostings(): void {
    this.writePostings(this.spills.createSink());
  }

  /** Returns the segment and resets the builder. The lexicon may be renumbered before the next document. */
  finish(): BuiltSegment {
    this.writePostings(this.sink);
    return this.finishSegment();
  }

  /** Like `finish`, and required after `spillPostings`. It yields often while it merges the spills. */
  *finishInSteps(): Generator<void, BuiltSegment> {
    this.spillPostings();
    yield* this.spills.mergeInto(this.sink, this.section + 1, this.fields.names.length);
    return this.finishSegment();
  }

  private writePostings(sink: ValueSink): void {
    this.words.finish(this.lexicon, sink);
    this.multiwords.finish(sink);
  }

  private finishSegment(): BuiltSegment {
    const { sink } = this;
    this.records.finish();
    this.lengths.finish(sink);
    writeIds(this.ids, sink);
    writeSectionMap(this.sectionCounts, sink);
    writeSummary({ fields: this.fields.names, columns: this.columns.finish(sink) }, sink);
    const values = this.values.sort((a, b) => (a.name < b.name ? -1 : 1));
    const segment = { documentCount: this.documentCount, sectionCount: this.section + 1, values };
    this.reset();
    return segment;
  }

  private reset(): void {
    this.values = [];
    this.ids = [];
    this.sectionCounts = [];
    this.section = -1;
    this.fields = new FieldNumbers();
    this.records = new StoredRecordsWriter(this.sink);
    this.lengths = new LengthsWriter();
    this.columns = new ColumnsWriter();
  }
}
