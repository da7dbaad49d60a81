import { PagedTable, PagedTableWriter, type Run } from './paged-table.ts';
import type { ValueSink, ValueSource } from './values.ts';

const NAME = 'm';

/**
 * Most multi-word terms occur once, so they have no dictionary: their postings are rows sorted by hashed key.
 *
 *     row = key gap, 4 × section (a gap, under the same key) + 2 × (field > 0) + (frequency > 1),
 *           [field], [frequency], tag weight
 */
export class MultiwordWriter {
  private readonly table: PagedTableWriter;
  private previousKey = -1;
  private previousSection = 0;

  constructor(sink: ValueSink) {
    this.table = new PagedTableWriter(NAME, sink);
  }

  /** Rows must be ordered by `key`, then by `section`. */
  add(key: number, section: number, field: number, frequency: number, tagWeightCode: number): void {
    const { entries } = this.table;
    const sectionGap = key === this.previousKey ? section - this.previousSection : section;
    entries.writeVarint(this.table.startKey(key));
    entries.writeVarint(4 * sectionGap + (field > 0 ? 2 : 0) + (frequency > 1 ? 1 : 0));
    if (field > 0) entries.writeVarint(field);
    if (frequency > 1) entries.writeVarint(frequency);
    entries.writeByte(tagWeightCode);
    this.previousKey = key;
    this.previousSection = section;
  }

  finish(): void {
    this.table.finish();
  }
}

/** A cursor over the rows of one run, positioned before the first. */
export class MultiwordRows {
  key: number;
  section = 0;
  field = 0;
  frequency = 0;
  tagWeightCode = 0;
  private readonly run: Run;

  constructor(run: Run) {
    this.key = run.firstKey;
    this.run = run;
  }

  /** Advances to the next row; returns false after the last. */
  next(): boolean {
    const { run } = this;
    if (run.isAtEnd) return false;
    const keyGap = run.readVarint();
    const header = run.readVarint();
    this.key += keyGap;
    this.section = (keyGap === 0 ? this.section : 0) + (header >>> 2);
    this.field = header & 2 ? run.readVarint() : 0;
    this.frequency = header & 1 ? run.readVarint() : 1;
    this.tagWeightCode = run.readByte();
    return true;
  }
}

export class MultiwordPostings {
  private readonly table: PagedTable;

  constructor(source: ValueSource) {
    this.table = new PagedTable(NAME, source, 2 ** 48);
  }

  /** Returns a cursor positioned on the first row with `key`, if there is one. */
  seek(key: number): MultiwordRows | undefined {
    const run = this.table.findRun(key);
    if (!run) return undefined;
    const rows = new MultiwordRows(run);
    while (rows.next()) if (rows.key >= key) return rows.key === key ? rows : undefined;
    return undefined;
  }

  /** Yields a cursor positioned on each row, in key order. It is valid until the next one is requested. */
  *iterateRows(): Generator<MultiwordRows> {
    for (const run of this.table.iterateRuns()) for (const rows = new MultiwordRows(run); rows.next(); ) yield rows;
  }
}
