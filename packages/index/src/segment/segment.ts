import { decodeJson, encodeJson } from '../bytes.ts';
import { SegmentVectors, type VectorsSummary } from '../vectors/segment-vectors.ts';
import { type Column, readColumn } from './columns.ts';
import { decompressBrotli } from './compression.ts';
import { Dictionary, type Entry } from './dictionary.ts';
import { Ids } from './ids.ts';
import { readLengths } from './lengths.ts';
import { MultiwordPostings } from './multiword-postings.ts';
import { FORMS_NAME, TermTable } from './postings.ts';
import { readSectionMap, type SectionMap } from './section-map.ts';
import { Spellings } from './spellings.ts';
import { decompressSnappy, StoredRecords } from './stored-records.ts';
import type { ValueSink, ValueSource } from './values.ts';

const SUMMARY_NAME = 's';

/** The names of a segment's indexed fields and of its columns, by their numbers in the segment. */
interface Summary {
  fields: string[];
  columns: string[];
  vectors?: VectorsSummary;
}

export function writeSummary(summary: Summary, sink: ValueSink): void {
  sink(SUMMARY_NAME, encodeJson(summary));
}

/** Numbers a segment's fields in order of first use. Field 0 is the cheapest to store. */
export class FieldNumbers {
  private readonly numbers = new Map<string, number>();

  get names(): string[] {
    return [...this.numbers.keys()];
  }

  getOrAssign(name: string): number {
    if (!this.numbers.has(name)) this.numbers.set(name, this.numbers.size);
    return this.numbers.get(name) as number;
  }
}

/**
 * An immutable set of documents and their sections, both numbered from 0. Postings, lengths and stored records are by
 * section; ids and columns are by document. Each structure is read on first use.
 */
export class Segment {
  readonly source: ValueSource;
  readonly documentCount: number;
  readonly sectionCount: number;
  readonly ids: Ids;
  readonly records: StoredRecords;
  readonly terms: TermTable;
  readonly multiwords: MultiwordPostings;
  private readonly forms: Dictionary;
  private loadedSummary?: Summary;
  private loadedSectionMap?: SectionMap;
  private loadedVectors?: SegmentVectors;

  /** @param sectionCount Undefined for a segment of format 1, of which only the ids and the records can be read. */
  constructor(source: ValueSource, documentCount: number, sectionCount: number | undefined) {
    this.source = source;
    this.documentCount = documentCount;
    this.sectionCount = sectionCount ?? documentCount;
    this.ids = new Ids(source, documentCount);
    this.records = new StoredRecords(source, this.sectionCount, sectionCount ? decompressSnappy : decompressBrotli);
    this.terms = new TermTable(source);
    this.forms = new Dictionary(FORMS_NAME, source);
    this.multiwords = new MultiwordPostings(source);
  }

  get summary(): Summary {
    this.loadedSummary ??= decodeJson<Summary>(this.source.read(SUMMARY_NAME));
    return this.loadedSummary;
  }

  get sectionMap(): SectionMap {
    this.loadedSectionMap ??= readSectionMap(this.source, this.documentCount, this.sectionCount);
    return this.loadedSectionMap;
  }

  get vectors(): SegmentVectors | undefined {
    const { vectors } = this.summary;
    this.loadedVectors ??= vectors && new SegmentVectors(this.source, vectors);
    return this.loadedVectors;
  }

  get spellings(): Spellings {
    return this.source.getCached(
      'spellings',
      () => new Spellings(this.forms.keys()),
      ({ bytes }) => bytes,
    );
  }

  /** Returns the stem of `form`, if the segment contains that form. */
  findStem(form: string): string | undefined {
    const value = this.forms.get(form);
    return value && readStem({ key: form, value });
  }

  /** Returns the stems of the forms that start with `prefix`. */
  findPrefixStems(prefix: string): Set<string> {
    const stems = new Set<string>();
    for (const entry of this.forms.entries(prefix)) {
      if (!entry.key.startsWith(prefix)) break;
      stems.add(readStem(entry));
    }
    return stems;
  }

  /** Calls `visit` for each section that has the field, in order. */
  forEachLength(field: number, visit: (section: number, length: number) => void): void {
    readLengths(this.source, field, visit);
  }

  readColumn(name: string): Column | undefined {
    const columnNumber = this.summary.columns.indexOf(name);
    return columnNumber < 0 ? undefined : readColumn(this.source, columnNumber, this.documentCount);
  }
}

function readStem({ key: form, value }: Entry): string {
  return value.isAtEnd ? form : value.readFrontCoded(form);
}
