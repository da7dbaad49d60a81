import { describeMissingField, FIELD_ROLES, findRoleKeys } from '../field-names.ts';
import { ReadError } from '../problems.ts';
import type { ReadOptions } from '../types.ts';

export interface TableLayout {
  columns: string[];
  /** The number of rows before the first record. */
  headerLineCount: number;
  /** Column indexes, or -1 if the table has no such column. */
  idColumn: number;
  titleColumn: number;
  textColumn: number;
  /** Whether every id is formatted as a decimal: 12.0 for 12. */
  hasDecimalIds?: boolean;
  /** The cells of the rows before the first record. */
  headerText?: string;
}

/** The row of a table that is most likely its header. */
export interface HeaderCandidate {
  rowIndex: number;
  /** The number of non-empty cells. */
  width: number;
  /** The number of the id, title and text roles that its cells name. */
  score: number;
}

/** The number of leading rows in which the header is searched. */
export const HEADER_SEARCH_ROWS = 30;
/** Without a default column name, the header is the widest of this many leading rows that are not empty. */
const UNNAMED_HEADER_SEARCH_ROWS = 5;

/** Selects the row that matches the most of the id, title and text roles, or else the widest. */
export function findHeader(rows: string[][], options: ReadOptions): HeaderCandidate {
  const widths = rows.map((cells) => cells.filter(Boolean).length);
  const candidates = rows.map((cells, rowIndex) => {
    const width = widths[rowIndex];
    const roleCount = findRoleColumns(cells, options).filter((column) => column >= 0).length;
    // One match is weak evidence: "Title, Sales" may be a caption, and "article" may be a data cell.
    const isCaption = width <= 2 && widths.slice(rowIndex + 1).some((other) => other > 3);
    const isRecord = widths.slice(0, rowIndex).some((other) => other >= width && (other > 1 || rowIndex > 3));
    return { rowIndex, width, score: roleCount === 1 && (isCaption || isRecord) ? 0 : roleCount };
  });
  const best = candidates.reduce((a, b) => (b.score > a.score ? b : a));
  if (best.score > 0) return best;
  const leadingRows = candidates.filter(({ width }) => width > 0).slice(0, UNNAMED_HEADER_SEARCH_ROWS);
  const maxWidth = Math.max(...leadingRows.map(({ width }) => width));
  // The first cell of a header is often empty.
  return leadingRows.find(({ width }) => width >= maxWidth - (maxWidth > 2 ? 1 : 0)) ?? best;
}

/** @throws ReadError if a column that `options` names does not exist. */
export function createLayout(
  rows: string[][],
  { rowIndex, score }: HeaderCandidate,
  options: ReadOptions,
): TableLayout {
  const cells = rows[rowIndex];
  const roleColumns = findRoleColumns(cells, options);
  for (const [i, role] of FIELD_ROLES.entries()) {
    const fieldName = options[`${role}Field`];
    if (fieldName === undefined || roleColumns[i] >= 0) continue;
    throw new ReadError(describeMissingField(role, cells.filter(Boolean), fieldName, 'column'), rowIndex + 1);
  }
  // A table that is only one row, or that starts with dates or amounts, has no header.
  const isData = rows.slice(rowIndex + 1).every((row) => !row.some(Boolean)) || cells.some(isDataValue);
  if (score === 0 && isData) return { columns: [], headerLineCount: 0, idColumn: -1, titleColumn: -1, textColumn: -1 };
  const [idColumn, titleColumn, textColumn] = roleColumns;
  const ids = rows
    .slice(rowIndex + 1)
    .flatMap((row) => (row.filter(Boolean).length > Math.max(1, cells.length / 2) && row[idColumn]) || []);
  return {
    columns: deduplicateNames(cells),
    headerLineCount: rowIndex + 1,
    idColumn,
    titleColumn,
    textColumn,
    hasDecimalIds: ids.length > 0 && ids.every((id) => /^\d+\.0$/.test(id)),
    headerText: rows
      .slice(0, rowIndex + 1)
      .flatMap((row) => row.filter((cell) => cell && !cell.startsWith('sep=')))
      .join('\n'),
  };
}

/** A year is a common column name. */
function isDataValue(cell: string): boolean {
  return /^-?\d+([.,]\d+)?$/.test(cell) && !/^(19|20)\d\d$/.test(cell);
}

function findRoleColumns(cells: string[], options: ReadOptions): number[] {
  return FIELD_ROLES.map((role) => cells.indexOf(findRoleKeys(role, cells, options[`${role}Field`])[0]));
}

/** Generates names for unnamed and duplicate columns, so that no cell is lost. */
function deduplicateNames(names: string[]): string[] {
  const usedNames = new Set<string>();
  return names.map((name, i) => {
    const uniqueName = name && !usedNames.has(name) ? name : `${name || 'column'}_${i + 1}`;
    usedNames.add(uniqueName);
    return uniqueName;
  });
}
