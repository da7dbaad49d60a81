/** Splits the lines of runs and judgments into columns, and recognizes their headers. */
import { unquoteCell } from './lines.ts';
import { isIdName } from './topic-record.ts';

/** Splits a line as trec_eval does: at ASCII whitespace only, with quotes and commas as ordinary characters. */
export function splitFields(line: string): string[] {
  return line.match(/[^ \t\v\f]+/g) ?? [];
}

/** The maximum number of title lines above a header. */
export const MAX_TITLE_ROWS = 4;

export interface Header {
  names: string[];
  splitRow(line: string): string[];
}

/** Returns the header that `line` is, if it names a topic column and a document column. */
export function parseHeader(line: string): Header | undefined {
  for (const delimiter of ['\t', ',', ';', '|']) {
    const names = splitAtDelimiter(line, delimiter).map(unquoteCell);
    const namedCount = names.findLastIndex(Boolean) + 1;
    if (!isHeaderRow(names)) continue;
    const splitRow = (row: string): string[] => {
      const cells = splitAtDelimiter(row, delimiter).map(unquoteCell);
      // Spreadsheets pad rows with empty cells, and aligned files repeat their tabs.
      if (cells.length >= namedCount && !cells.slice(namedCount).some(Boolean)) return cells.slice(0, namedCount);
      return splitCells(row);
    };
    return { names: names.slice(0, namedCount), splitRow };
  }
  const names = splitFields(line).map(unquoteCell);
  return isHeaderRow(names) ? { names, splitRow: splitCells } : undefined;
}

/** Splits a line of a TSV or CSV file without a header. Cells may be quoted, and may contain spaces. */
export function splitCells(line: string): string[] {
  const text = line.trim();
  const tabCells = text.split(/\t+/);
  if (tabCells.length > 2 && !tabCells[0].includes(' ')) return tabCells.map(unquoteCell);
  const fields = splitFields(text);
  const delimiter = /^(?:"[^"]*"|[^\s,;|]+) ?([,;|])/.exec(text)?.[1];
  const cells = delimiter ? splitAtDelimiter(text.replace(/(?<![,;])[,;]+$/, ''), delimiter) : [];
  // A delimiter inside the first of several fields is part of an id.
  const isDelimited =
    cells.length > 2 ? fields.length <= 2 || !cells.some(hasUnquotedSpace) : delimiter && fields.length === 1;
  return (isDelimited ? cells : fields).map(unquoteCell);
}

function splitAtDelimiter(text: string, delimiter: string): string[] {
  const cellPattern = new RegExp(`[${delimiter}]( *"(?:[^"]|"")*" *(?=[${delimiter}]|$)|[^${delimiter}]*)`, 'g');
  return Array.from((delimiter + text).matchAll(cellPattern), ([, cell]) => cell);
}

/** Whether the cell ends in a separate number, as the last part of a whitespace-separated line does. */
function hasUnquotedSpace(cell: string): boolean {
  return /\S\s+-?[\d.]+$/.test(cell);
}

/** Maps a column or key name to `topic`, `document`, `rank` or `value`. Any other name is returned unchanged. */
function resolveColumnName(name: string): string {
  if (/^(corpus|doc|passage|[dp]_?id)/i.test(name)) return 'document';
  if (/^(score|rel|grade|label|judg|rating)/i.test(name)) return 'value';
  if (/^rank$/i.test(name)) return 'rank';
  return isIdName(name) || /^query$/i.test(name) ? 'topic' : name;
}

/** Returns the index of the column with `role`, preferring `qid` to `query` and `docno` to `docid`, or -1. */
export function findColumn(names: string[], role: string): number {
  const indexes = [...names.keys()].filter((i) => resolveColumnName(names[i]) === role);
  return (
    indexes.find((i) => /^docno$/i.test(names[i])) ?? indexes.find((i) => /id$/i.test(names[i])) ?? indexes[0] ?? -1
  );
}

function isHeaderRow(cells: string[]): boolean {
  const columns = cells.map(resolveColumnName);
  return columns.includes('topic') && columns.includes('document') && !cells.some((cell) => /^-?\d/.test(cell));
}

/** Whether `field` looks like the unused second column of a TREC file: `Q0`, or an iteration number. */
export function isIterationField(field: string): boolean {
  return /^Q?\d+(\.\d+)?$/i.test(field);
}

/**
 * Distinguishes a topic id that begins with `#` from a comment, in a line that has the columns of a data row.
 * A lone `#` is an id only before an iteration field.
 */
export function startsWithTopicId([first, second]: string[]): boolean {
  return !/^#+$/.test(first) || /^Q?0$/.test(second);
}
