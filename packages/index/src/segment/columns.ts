import type { Scalar } from '@termwise/common';
import { ByteReader, ByteWriter, decodeJson, encodeJson } from '../bytes.ts';
import { compressBrotli, decompressBrotli } from './compression.ts';
import type { ValueSink, ValueSource } from './values.ts';

const NAME = 'c';

/** One field's values by document, to filter, count and sort by. Values are dictionary-encoded. */
export interface Column {
  values: Scalar[];
  /** Document d has the values numbered `ordinals[starts[d]]` up to `ordinals[starts[d + 1]]`. */
  starts: Int32Array;
  ordinals: Int32Array;
}

/** A column is stored compressed: the length of its rows, rows of (document gap, ordinal), and the values as JSON. */
export class ColumnsWriter {
  private readonly columns = new Map<string, { ordinals: Map<Scalar, number>; rows: ByteWriter; lastDoc: number }>();

  /** Within a column, `doc` must not decrease. */
  add(name: string, doc: number, value: Scalar): void {
    let column = this.columns.get(name);
    if (!column) {
      column = { ordinals: new Map(), rows: new ByteWriter(), lastDoc: 0 };
      this.columns.set(name, column);
    }
    let ordinal = column.ordinals.get(value);
    if (ordinal === undefined) {
      ordinal = column.ordinals.size;
      column.ordinals.set(value, ordinal);
    }
    column.rows.writeVarint(doc - column.lastDoc);
    column.rows.writeVarint(ordinal);
    column.lastDoc = doc;
  }

  /** Returns the columns' names, in the order of their numbers. */
  finish(sink: ValueSink): string[] {
    for (const [columnNumber, { ordinals, rows }] of [...this.columns.values()].entries()) {
      const header = new ByteWriter();
      header.writeSlice(rows);
      const bytes = Buffer.concat([header.takeBytes(), encodeJson([...ordinals.keys()])]);
      sink(`${NAME}${columnNumber}`, compressBrotli(bytes));
    }
    return [...this.columns.keys()];
  }
}

export function readColumn(source: ValueSource, columnNumber: number, documentCount: number): Column {
  return source.getCached(
    `${NAME}${columnNumber}`,
    () => decodeColumn(decompressBrotli(source.read(`${NAME}${columnNumber}`)), documentCount),
    ({ values, starts, ordinals }) => 40 * values.length + starts.byteLength + ordinals.byteLength,
  );
}

function decodeColumn(bytes: Uint8Array, documentCount: number): Column {
  const rows = new ByteReader(bytes).readSlice();
  const starts = new Int32Array(documentCount + 1);
  const ordinals = new Int32Array((rows.end - rows.offset) >>> 1);
  let count = 0;
  for (let doc = 0; !rows.isAtEnd; count++) {
    doc += rows.readVarint();
    ordinals[count] = rows.readVarint();
    starts[doc + 1]++;
  }
  for (let doc = 0; doc < documentCount; doc++) starts[doc + 1] += starts[doc];
  return { values: decodeJson(bytes.subarray(rows.end)), starts, ordinals: ordinals.slice(0, count) };
}
