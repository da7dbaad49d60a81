import { setField } from '../records.ts';
import type { Fields, ParsedRecord } from '../types.ts';
import type { TableLayout } from './layout.ts';

const TOTAL_LABEL =
  /^((grand |sub-? ?)?total(s|e)?|sum|summe|gesamt(summe|ergebnis)?|totaal|total général|итого|合計|合计|总计)\s*:?$/i;
/** A unit is a symbol, such as $ or %, or is in brackets. */
const UNIT = /^([^\p{L}\p{N}]{0,3}|[([].{1,20}[)\]])$/u;
const NUMBER = /^[\p{Sc}\s(+-]*\d[\d\s.,'’]*[\p{Sc}\s%)]*$/u;

/** Converts the rows of one table to records. It drops empty rows, repeated headers and rows of units or totals. */
export class RowConverter {
  private readonly layout: TableLayout;
  /** A row that is dropped if it is the last: elsewhere, "Total" may be a name. */
  private pendingTotal?: ParsedRecord;
  private isFirstRecord = true;

  constructor(layout: TableLayout) {
    this.layout = layout;
  }

  /** Returns the records that are complete after the row `cells`, which must be trimmed. */
  convertRow(cells: string[], line: number): ParsedRecord[] {
    const { columns, textColumn } = this.layout;
    const isHeader = columns.length > 1 && columns.every((name, i) => cells[i] === name);
    if (isHeader || !cells.some(Boolean) || this.isUnitRow(cells)) return [];
    const isTotal = this.isTotalRow(cells);
    if (isTotal && textColumn >= 0 && !cells[textColumn] && cells.some((cell) => TOTAL_LABEL.test(cell))) return [];
    const records = this.pendingTotal ? [this.pendingTotal] : [];
    const record = { line, record: this.toRecord(cells) };
    this.pendingTotal = isTotal ? record : undefined;
    return isTotal ? records : [...records, record];
  }

  private isUnitRow(cells: string[]): boolean {
    const { headerLineCount, idColumn, titleColumn, textColumn } = this.layout;
    if (!this.isFirstRecord || headerLineCount === 0 || cells[idColumn] || cells[titleColumn] || cells[textColumn])
      return false;
    const isRecordTable = idColumn >= 0 && textColumn >= 0;
    return cells.every((cell) => UNIT.test(cell) || (isRecordTable && /^\D{1,5}$/.test(cell)));
  }

  private isTotalRow(cells: string[]): boolean {
    const { idColumn, textColumn } = this.layout;
    if (this.isFirstRecord || (cells[textColumn]?.length ?? 0) > 20) return false;
    const labels = cells.filter((cell) => cell && !NUMBER.test(cell));
    if (labels.length === 0) return textColumn >= 0 && !cells[textColumn] && !cells[idColumn];
    const hasAmount = cells.some((cell, i) => i !== idColumn && NUMBER.test(cell));
    const hasOwnId = Boolean(cells[idColumn]) && cells[idColumn] !== labels[0];
    return labels.length === 1 && TOTAL_LABEL.test(labels[0]) && !hasOwnId && (hasAmount || !cells[textColumn]);
  }

  private toRecord(cells: string[]): Fields {
    const { columns, idColumn, titleColumn, textColumn, hasDecimalIds, headerText } = this.layout;
    const record: Fields = {};
    for (let i = 0; i < Math.max(cells.length, textColumn + 1); i++) {
      const cell = i === idColumn && hasDecimalIds ? cells[i].replace(/\.0$/, '') : (cells[i] ?? '');
      if (cell || i === textColumn) setField(record, columns[i] ?? `column_${i + 1}`, cell);
    }
    if (textColumn < 0) {
      record.text = cells.filter((cell, i) => cell && i !== titleColumn).join('\t');
      // Such a table may be a form or a report, whose captions are its most descriptive words.
      if (this.isFirstRecord && headerText) record.table_header ??= headerText;
    }
    this.isFirstRecord = false;
    return record;
  }
}
