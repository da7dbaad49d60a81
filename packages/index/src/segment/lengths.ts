import { ByteReader, ByteWriter } from '../bytes.ts';
import type { ValueSink, ValueSource } from './values.ts';

const NAME = 'l';

/** The number of words in each field of each section: a value for each field, of section gaps and lengths. */
export class LengthsWriter {
  private readonly fields: { rows: ByteWriter; lastSection: number }[] = [];

  /** Within a field, `section` must not decrease. */
  add(field: number, section: number, length: number): void {
    this.fields[field] ??= { rows: new ByteWriter(), lastSection: 0 };
    const column = this.fields[field];
    column.rows.writeVarint(section - column.lastSection);
    column.rows.writeVarint(length);
    column.lastSection = section;
  }

  finish(sink: ValueSink): void {
    for (const [field, { rows }] of this.fields.entries()) sink(`${NAME}${field}`, rows.takeBytes());
  }
}

export function readLengths(
  source: ValueSource,
  field: number,
  visit: (section: number, length: number) => void,
): void {
  const reader = new ByteReader(source.read(`${NAME}${field}`));
  for (let section = 0; !reader.isAtEnd; ) {
    section += reader.readVarint();
    visit(section, reader.readVarint());
  }
}
