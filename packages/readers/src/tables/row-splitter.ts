import { type Line, limits } from '@termwise/common';
import { createValueCountError, INVALID_UTF8_MESSAGE } from '../problems.ts';
import type { TableLayout } from './layout.ts';

/** The text of a row, which may span lines. `hasStrayQuote` marks quoting that violates RFC 4180. */
export interface Row {
  line: number;
  text: string;
  hasStrayQuote?: boolean;
  problem?: string;
}

type QuoteState = 'closed' | 'open' | 'stray';

/**
 * Finds row boundaries before CSV parsing. A CSV parser either fails at a stray quote or merges the following rows into
 * one cell; splitting first limits the loss to one line.
 */
export class RowSplitter {
  private readonly delimiter: string;
  private readonly columnCount: number;
  private line: number;
  /** The lines since the start of an unclosed quoted cell. */
  private pendingLines: Line[] = [];
  private pendingLength = 0;
  private rows: Row[] = [];

  constructor({ delimiter, columns, headerLineCount }: TableLayout & { delimiter: string }) {
    this.delimiter = delimiter;
    this.columnCount = columns.length;
    this.line = headerLineCount + 1;
  }

  add(text: Line): void {
    const isOpen = this.pendingLines.length > 0;
    const quoteState =
      isOpen && this.isTsvRow(text) && this.isTsvRow(this.pendingLines[0])
        ? 'stray'
        : this.scanQuotes(text ?? '', isOpen);
    this.pendingLines.push(text);
    this.pendingLength += (text?.length ?? 0) + 1;
    if (quoteState === 'closed') this.emitRow(this.takePendingLines(), false);
    else if (quoteState === 'stray' || this.pendingLength > limits.documentLength) this.recoverFromStrayQuote();
  }

  /** Removes and returns the complete rows, or all rows if `isEnd`. */
  takeRows(isEnd = false): Row[] {
    while (isEnd && this.pendingLines.length > 0) this.recoverFromStrayQuote();
    return this.rows.splice(0);
  }

  /** Treats the first pending line's quote as stray, and the following lines as separate rows. */
  private recoverFromStrayQuote(): void {
    const [first, ...rest] = this.takePendingLines();
    this.emitRow([first], true);
    const last = rest.splice(-1);
    for (const text of rest) this.emitRow([text], this.scanQuotes(text ?? '', false) !== 'closed');
    for (const text of last) this.add(text);
  }

  /** TSV is often unquoted, so two lines with all columns are two rows, regardless of quotes. */
  private isTsvRow(text = ''): boolean {
    return (
      this.delimiter === '\t' &&
      this.columnCount > 1 &&
      text.split('\t', this.columnCount + 1).length === this.columnCount
    );
  }

  private takePendingLines(): Line[] {
    this.pendingLength = 0;
    return this.pendingLines.splice(0);
  }

  private emitRow(lines: Line[], hasStrayQuote: boolean): void {
    const row: Row = { line: this.line, text: lines.join('\n'), hasStrayQuote };
    if (lines.includes(undefined)) row.problem = INVALID_UTF8_MESSAGE;
    else if (this.hasTooManyCells(row.text)) {
      Object.assign(row, { text: '', problem: createValueCountError('the row', limits.documentValues).message });
    }
    this.rows.push(row);
    this.line += lines.length;
  }

  /** Counts the delimiters in quoted cells too, so that the row need not be parsed. */
  private hasTooManyCells(text: string): boolean {
    const maxCount = limits.documentValues;
    return text.length > maxCount && text.split(this.delimiter, maxCount + 1).length > maxCount;
  }

  private scanQuotes(text: string, inQuotes: boolean): QuoteState {
    for (let offset = text.indexOf('"'); offset >= 0; offset = text.indexOf('"', offset + 1)) {
      if (!inQuotes) inQuotes = this.isCellBoundary(text, offset, -1);
      else if (text[offset + 1] === '"') offset++;
      else if (this.isCellBoundary(text, offset, 1)) inQuotes = false;
      else return 'stray';
    }
    return inQuotes ? 'open' : 'closed';
  }

  private isCellBoundary(text: string, quoteOffset: number, direction: 1 | -1): boolean {
    let offset = quoteOffset + direction;
    while (text[offset] === ' ') offset += direction;
    return text[offset] === undefined || text[offset] === this.delimiter;
  }
}
