/** Detects the columns of a run. */
import { findColumn, parseHeader, splitCells } from './columns.ts';
import { createLineError } from './lines.ts';

/** The column indexes of a run that is not in TREC's format. */
export interface Layout {
  columnCount: number;
  splitRow(line: string): string[];
  topic: number;
  document: number;
  value: number;
  /** The type of the `value` column. Without a header, the numbers determine it. */
  valueKind?: 'rank' | 'score';
  name?: number;
}

/** Returns undefined if `text` is not a header. */
export function createHeaderLayout(path: string, text: string, line: number): Layout | undefined {
  const header = parseHeader(text);
  if (!header) return undefined;
  const { names, splitRow } = header;
  const [topic, document, score, rank] = ['topic', 'document', 'value', 'rank'].map((role) => findColumn(names, role));
  if (score < 0 && rank < 0) throw createLineError(path, line, 'the header has no "score" or "rank". Add one.');
  const columns = { columnCount: names.length, splitRow, topic, document };
  return score < 0 ? { ...columns, value: rank, valueKind: 'rank' } : { ...columns, value: score, valueKind: 'score' };
}

/** Returns the layout of a run without a header, or undefined if `text` is not a result. */
export function detectLayout(text: string, fields: string[]): Layout | 'trec' | undefined {
  if (hasTrecColumns(fields)) return 'trec';
  const cells = splitCells(text);
  const columns = { columnCount: cells.length, splitRow: splitCells, topic: 0 };
  if (cells.length === 3 && !Number.isNaN(parseScore(cells[2]))) return { ...columns, document: 1, value: 2 };
  return hasTrecColumns(cells) ? { ...columns, document: 2, value: 4, valueKind: 'score', name: 5 } : undefined;
}

export function hasTrecColumns(fields: string[]): boolean {
  return fields.length >= 6 && !Number.isNaN(parseScore(fields[4]));
}

/** C and Python print an infinite score as `inf`. */
export function parseScore(text: string): number {
  const score = text ? Number(text) : Number.NaN;
  return Number.isNaN(score) && text ? Number(text.replace(/inf(inity)?$/i, 'Infinity')) : score;
}

/** Integer scores and grades would be misread as ranks. Unlike ranks, they repeat, or decrease down every topic. */
export function areRanks(valuesByTopic: number[][]): boolean {
  const isDecreasing = (values: number[]): boolean => values.every((value, i) => i === 0 || value < values[i - 1]);
  return (
    valuesByTopic.every((values) => new Set(values).size === values.length && values.every((value) => value >= 0)) &&
    valuesByTopic.some((values) => values.includes(0) || values.includes(1)) &&
    !(valuesByTopic.some((values) => values.length > 1) && valuesByTopic.every(isDecreasing))
  );
}
