import { limits } from '@termwise/common';
import type { Element } from 'domhandler';
import readXlsxFile from 'read-excel-file/universal';
import { findElements, getAttribute, getChildElements } from '../markup/tree.ts';
import { createSizeError, ReadError } from '../problems.ts';
import { TextBuilder } from '../text-builder.ts';
import type { Content, Sheet } from '../types.ts';
import { addOpenDocumentText, openOpenDocument, readTextStyles, type TextStyles } from './open-document.ts';
import { Package } from './package.ts';

/** The grid of Excel and LibreOffice. It bounds what the repeat counts of a small file can expand to. */
const MAX_ROWS = 1_048_576;
const MAX_COLUMNS = 16_384;

/** Extracts the cell values of every sheet of an Excel workbook. Dates become ISO 8601. */
export async function parseXlsx(bytes: Uint8Array): Promise<Content> {
  // Checks for encryption and the decompressed size.
  await Package.open(bytes);
  const workbook = await readXlsxFile(new Uint8Array(bytes).buffer, { parseNumber: formatNumber });
  const sheets = workbook.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(formatCell)) }));
  return toContent(sheets);
}

/** Shared strings and repeat counts let a small file expand without bound, so the expanded size is limited. */
function toContent(sheets: Sheet[]): Content {
  let length = 0;
  for (const cells of sheets.flatMap(({ rows }) => rows)) {
    for (const cell of cells) length += cell.length + 1;
    if (length > limits.wholeFileBytes) throw createSizeError('the decompressed file', limits.wholeFileBytes);
  }
  return { text: '', sheets };
}

/** Rounds a fraction to the 15 digits that a spreadsheet shows, and preserves every digit of an integer. */
function formatNumber(literal: string): string {
  return /^-?\d+$/.test(literal) ? literal : String(Number(Number(literal).toPrecision(15)));
}

function formatCell(value: unknown): string {
  if (!(value instanceof Date))
    return String(value ?? '')
      .replace(/\r\n?/g, '\n')
      .trim();
  const timestamp = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON() ?? '';
  // A time of day is stored as a fraction of the epoch's first day.
  return timestamp.replace(/^1899-12-3\dT|T00:00:00\.000Z$|\.000Z$/g, '');
}

/** Extracts the cell values of every sheet of an OpenDocument spreadsheet. */
export async function parseOds(bytes: Uint8Array): Promise<Content> {
  const xml = await (await openOpenDocument(bytes)).readXml('content.xml');
  const styles = readTextStyles(xml);
  const sheets = findElements(xml, 'table').map((table) => ({
    name: getAttribute(table, 'name') ?? '',
    rows: expandRepeats(findElements(table, 'table-row'), 'number-rows-repeated', MAX_ROWS, [], (row) =>
      expandRepeats(getChildElements(row), 'number-columns-repeated', MAX_COLUMNS, '', (cell) =>
        readCell(cell, styles),
      ),
    ),
  }));
  return toContent(sheets);
}

/** Expands run-length encoded rows or cells, except the empty ones that pad the end of the grid. */
function expandRepeats<T extends { length: number }>(
  elements: Element[],
  countAttribute: string,
  maxCount: number,
  emptyValue: T,
  readValue: (element: Element) => T,
): T[] {
  const values: T[] = [];
  let end = 0;
  for (const element of elements) {
    const value = readValue(element);
    const start = end;
    end += Number(getAttribute(element, countAttribute)) || 1;
    if (value.length === 0) continue;
    if (end > maxCount) throw new ReadError(`${countAttribute} exceeds the limit of ${maxCount}. Split the sheet.`);
    while (values.length < end) values.push(values.length < start ? emptyValue : value);
  }
  return values;
}

function readCell(cell: Element, styles: TextStyles): string {
  const number = getAttribute(cell, 'value');
  const value = getAttribute(cell, 'date-value')?.replace('T00:00:00', '') ?? (number && formatNumber(number));
  if (value) return value;
  const builder = new TextBuilder();
  addOpenDocumentText(cell, builder, styles);
  return builder.finish().text.replaceAll('\n\n', '\n');
}
