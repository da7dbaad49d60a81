import { IndexCache } from '../cache.ts';
import { mergeMultiwords, mergeTerms, type PostingsInput } from './merge-postings.ts';
import { MultiwordPostings } from './multiword-postings.ts';
import { TermTable } from './postings.ts';
import { type ValueSink, ValueSource } from './values.ts';

/** The postings of consecutive ranges of one segment's sections. Encoded, they take a fifth of the inverters' memory. */
export class PostingsSpills {
  private readonly spills: PostingsInput['segment'][] = [];

  /** Returns the sink for the next range. */
  createSink(): ValueSink {
    const values = new Map<string, Uint8Array>();
    const source = new ValueSource((name) => values.get(name) as Uint8Array, new IndexCache());
    this.spills.push({ terms: new TermTable(source), multiwords: new MultiwordPostings(source) });
    return (name, value) => values.set(name, value);
  }

  /** Writes all ranges as one term table and one multi-word table, and discards them. It yields often. */
  *mergeInto(sink: ValueSink, sectionCount: number, fieldCount: number): Generator<void> {
    const sections = Int32Array.from({ length: sectionCount }, (_, section) => section);
    const fields = Array.from({ length: fieldCount }, (_, field) => field);
    const inputs = this.spills.splice(0).map((segment) => ({ segment, sections, fields, hasDeletions: false }));
    yield* mergeTerms(inputs, sink);
    yield* mergeMultiwords(inputs, sink);
  }
}
