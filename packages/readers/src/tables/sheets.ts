import { setImmediate } from 'node:timers/promises';
import { ReadError } from '../problems.ts';
import type { Fields, ParsedRecord, ReadOptions, Sheet } from '../types.ts';
import { createLayout, findHeader, HEADER_SEARCH_ROWS } from './layout.ts';
import { RowConverter } from './row-converter.ts';

const BATCH_ROWS = 2000;

/** Converts each sheet of a workbook as a table. If there are several, each record has a `sheet` field. */
export async function* parseSheets(sheets: Sheet[], options: ReadOptions): AsyncGenerator<ParsedRecord[]> {
  const nonEmptySheets = sheets.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)));
  for (const { name, rows } of nonEmptySheets) {
    const firstRow = rows.findIndex((cells) => cells.some(Boolean));
    const leadingRows = rows.slice(firstRow, firstRow + HEADER_SEARCH_ROWS);
    const sheet = nonEmptySheets.length > 1 ? name : undefined;
    try {
      const layout = createLayout(leadingRows, findHeader(leadingRows, options), options);
      const converter = new RowConverter(layout);
      for (let start = firstRow + layout.headerLineCount; start < rows.length; start += BATCH_ROWS) {
        const batch = rows.slice(start, start + BATCH_ROWS);
        const records = batch.flatMap((cells, i) => converter.convertRow(cells, start + i + 1));
        for (const parsed of records) if (sheet && 'record' in parsed) (parsed.record as Fields).sheet ??= sheet;
        yield records;
        await setImmediate();
      }
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      yield [{ line: firstRow + (error.line ?? 1), problem: `sheet ${JSON.stringify(name)}: ${error.message}` }];
    }
  }
}
