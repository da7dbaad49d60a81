import { parse } from 'csv-parse/sync';
import type { PeekedStream } from '../bytes.ts';
import { INVALID_UTF8_MESSAGE, ReadError } from '../problems.ts';
import { readFileLines } from '../text-decoding.ts';
import type { ParsedRecord, ReadOptions } from '../types.ts';
import { createLayout, findHeader, HEADER_SEARCH_ROWS, type TableLayout } from './layout.ts';
import { RowConverter } from './row-converter.ts';
import { type Row, RowSplitter } from './row-splitter.ts';

interface DelimitedLayout extends TableLayout {
  delimiter: string;
}

const DELIMITERS = ['\t', ',', ';', '|'];
const LENIENT_CSV_OPTIONS = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: '\n' };
const STRAY_QUOTE_MESSAGE = 'a quoted cell is not closed. Close it, and double each quote inside it ("").';

/** Parses CSV and TSV. Detects the delimiter, and skips lines above the header. */
export async function* parseDelimitedText(
  { head, bytes }: PeekedStream,
  options: ReadOptions,
): AsyncGenerator<ParsedRecord[]> {
  const prefix = head.toString().replace(/^\ufeff/, '');
  if (!prefix.trim()) return;
  const layout = detectLayout(prefix.split(/\r\r?\n|\r|\n/, HEADER_SEARCH_ROWS), options);
  const splitter = new RowSplitter(layout);
  const converter = new RowConverter(layout);
  let line = 0;
  for await (const lines of readFileLines(bytes)) {
    for (const text of lines) {
      if (++line > layout.headerLineCount) splitter.add(text);
      else if (text === undefined && line === layout.headerLineCount) throw new ReadError(INVALID_UTF8_MESSAGE, line);
    }
    yield toRecords(splitter.takeRows(), layout, converter);
  }
  yield toRecords(splitter.takeRows(true), layout, converter);
}

/** Detects the delimiter and the header together. */
function detectLayout(lines: string[], options: ReadOptions): DelimitedLayout {
  const candidates = DELIMITERS.map((delimiter) => {
    const rows = lines.map((line) => parseCells(line, delimiter).map((cell) => cell.trim()));
    const header = findHeader(rows, options);
    // Decimal commas and commas in sentences do not split every line alike.
    const matchingRows = rows.filter((cells) => cells.length > 1 && cells.length === rows[header.rowIndex].length);
    return { delimiter, rows, header, matchCount: matchingRows.length };
  });
  const [{ delimiter, rows, header }] = candidates.sort(
    (a, b) => b.header.score - a.header.score || b.matchCount - a.matchCount || b.header.width - a.header.width,
  );
  // The MS MARCO layout: an id, a tab and a text, with no header.
  const completeLines = [lines[0], ...lines.slice(1, -1)].filter((line) => line.trim());
  if (header.score === 0 && !options.textField && completeLines.every((line) => /^(?=\S*\d)\S+\t[^\t]*$/.test(line))) {
    return {
      delimiter: '\t',
      columns: ['id', 'text'],
      headerLineCount: 0,
      idColumn: 0,
      titleColumn: -1,
      textColumn: 1,
    };
  }
  if (lines[header.rowIndex].includes('\ufffd')) {
    throw new ReadError(INVALID_UTF8_MESSAGE, header.rowIndex + 1);
  }
  return { ...createLayout(rows, header, options), delimiter };
}

/** Splits one line into cells, tolerating invalid quoting. */
function parseCells(line: string, delimiter: string): string[] {
  try {
    return parse(line, { ...LENIENT_CSV_OPTIONS, delimiter })[0] ?? [];
  } catch {
    return line.split(delimiter);
  }
}

function toRecords(rows: Row[], layout: DelimitedLayout, converter: RowConverter): ParsedRecord[] {
  const { delimiter, columns, textColumn } = layout;
  const quotedRows = rows.filter(({ text, hasStrayQuote }) => !hasStrayQuote && text.includes('"'));
  const cellsByRow = parseQuotedRows(quotedRows, delimiter);
  return rows.flatMap((row) => {
    const { line, text, hasStrayQuote, problem } = row;
    // TSV is often written without quoting, so a stray quote is literal text.
    if (problem || (hasStrayQuote && delimiter !== '\t')) return { line, problem: problem ?? STRAY_QUOTE_MESSAGE };
    const cells = (cellsByRow.get(row) ?? text.split(delimiter)).map((cell) => cell.trim());
    if (!cells.some(Boolean) || text === '```') return [];
    if (cells.length <= textColumn || (columns.length > 1 && cells.slice(columns.length).some(Boolean))) {
      const counts = `${cells.length} ${cells.length === 1 ? 'cell' : 'cells'} under a header of ${columns.length}`;
      return { line, problem: `${counts}. Quote any cell that contains the delimiter or a line break.` };
    }
    return converter.convertRow(cells, line);
  });
}

/** One `parse` call for all rows is many times faster than one per row. */
function parseQuotedRows(rows: Row[], delimiter: string): Map<Row, string[]> {
  let table: string[][] = [];
  try {
    table = parse(rows.map(({ text }) => text).join('\n'), { ...LENIENT_CSV_OPTIONS, delimiter });
  } catch {}
  return new Map(
    rows.map((row, i) => [row, table.length === rows.length ? table[i] : parseCells(row.text, delimiter)]),
  );
}
