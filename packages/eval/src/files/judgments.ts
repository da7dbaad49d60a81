import { TermwiseError } from '@termwise/common';
import {
  findColumn,
  isIterationField,
  MAX_TITLE_ROWS,
  parseHeader,
  splitCells,
  splitFields,
  startsWithTopicId,
} from './columns.ts';
import { stripLeadingZeros } from './ids.ts';
import { parseJsonTable, type ValueType } from './json-tables.ts';
import { createLineError, forEachTableLine, isBlankOrComment, quoteValue, type ReadOptions } from './lines.ts';

/** Topic id to document id to grade. 0 is non-relevant, higher is more relevant, and negative is pooled but unjudged. */
export type Judgments = Map<string, Map<string, number>>;

interface Row {
  text: string;
  cells: string[];
  line: number;
}

interface Table {
  columns: string[];
  rows: Row[];
  hasHeader: boolean;
}

const GRADE: ValueType = { name: 'grade', expected: 'an integer', isValid: Number.isSafeInteger };
const TREC_COLUMNS = ['topic', '0', 'document', 'grade'];
/**
 * Reads relevance judgments: TREC (`topic 0 document grade`), BEIR (`query-id corpus-id score` under a header),
 * SMART (`topic document`, alone, with two zeros or with Cranfield's code) or JSON.
 * @throws TermwiseError `not-found` if `path` does not exist, or `input` for a malformed or duplicate line.
 * @example const judgments = await readJudgments('qrels.txt', { onWarning: console.warn });
 */
export async function readJudgments(path: string, options: ReadOptions = {}): Promise<Judgments> {
  const rows: Row[] = [];
  const jsonLines = await forEachTableLine(path, options, (text, line) => {
    if (!/^[\s,;]*$/.test(text)) rows.push({ text, cells: splitFields(text), line });
  });
  const judgments = jsonLines
    ? parseJsonTable(path, jsonLines, GRADE)
    : parseTable(path, toTrecTable(rows) ?? toDelimitedTable(rows), options);
  if (judgments.size === 0) throw new TermwiseError('input', `${path} contains no judgments. Check the path.`);
  return judgments;
}

/** Returns the rows as trec_eval splits them, or undefined if trec_eval would reject or misread the file. */
function toTrecTable(allRows: Row[]): Table | undefined {
  const isTrecRow = ({ cells }: Row): boolean => cells.length === 4 && !Number.isNaN(Number(cells[3]));
  const rows = allRows.filter((row) => !isBlankOrComment(row.text) || (isTrecRow(row) && startsWithTopicId(row.cells)));
  if (!rows.every(isTrecRow)) return undefined;
  // Three tab-separated columns with a space in each id, or CSV with a space after each comma.
  const isDelimited = ({ text, cells }: Row): boolean =>
    /^[^\t]+\t[^\t]+\t[^\t]+$/.test(text) ? !isIterationField(cells[1]) : /^Q?0[,;]$/.test(cells[1]);
  return rows.every(isDelimited) ? undefined : { columns: inferColumns(rows), rows, hasHeader: false };
}

function toDelimitedTable(allRows: Row[]): Table {
  const firstRows = allRows.filter(({ text }) => !isBlankOrComment(text)).slice(0, MAX_TITLE_ROWS + 1);
  const headerRow = firstRows.find(({ text }, i) => parseHeader(text) && firstRows.slice(0, i).every(isTitleRow));
  const header = headerRow && parseHeader(headerRow.text);
  const splitRow = header?.splitRow ?? splitCells;
  const rows = allRows
    .filter(({ line }) => line > (headerRow?.line ?? 0))
    .map((row) => ({ ...row, cells: splitRow(row.text) }));
  const uncommentedRows = rows.filter(({ text }) => !isBlankOrComment(text));
  const columns = header?.names ?? inferColumns(uncommentedRows.length > 0 ? uncommentedRows : rows);
  const isDataRow = ({ text, cells }: Row): boolean =>
    !isBlankOrComment(text) ||
    (cells.length === columns.length &&
      startsWithTopicId(cells) &&
      /^-?\d+$/.test(cells[findColumn(columns, 'value')]));
  return { columns, rows: rows.filter(isDataRow), hasHeader: header !== undefined };
}

function isTitleRow({ text }: Row): boolean {
  const cells = splitCells(text);
  return cells.length < 2 || !/^-?\d{1,3}$/.test(cells[cells.length - 1]);
}

function inferColumns(rows: Row[]): string[] {
  const columnCount = rows[0]?.cells.length;
  if (columnCount === 2) return ['topic', 'document'];
  if (columnCount === 3) return ['topic', 'document', 'grade'];
  const hasTrailingZeroColumns = rows.every(
    ({ cells }) => Number(cells[2]) === 0 && Number(cells[3]) === 0 && !/^Q?0$/.test(cells[1]),
  );
  return hasTrailingZeroColumns ? ['topic', 'document', '0', '0'] : TREC_COLUMNS;
}

function parseTable(path: string, { columns, rows, hasHeader }: Table, options: ReadOptions): Judgments {
  const judgments: Judgments = new Map();
  const [topicIndex, documentIndex, gradeIndex] = ['topic', 'document', 'value'].map((role) =>
    findColumn(columns, role),
  );
  const isSmartFormat = gradeIndex < 0;
  if (isSmartFormat && columns.slice(2).some((name) => name !== '0')) {
    throw new TermwiseError('input', `${path}: no column of the header is the grade. Name it "score" or "relevance".`);
  }
  // Two columns have no grade whose validation would reject an unrecognized header.
  if (isSmartFormat && !hasHeader && rows.length > 0 && findColumn(rows[0].cells, 'topic') >= 0) {
    throw createLineError(path, rows[0].line, 'the header has no document column. Name it "corpus-id" or "docid".');
  }
  let truncatedRow: Row | undefined;
  for (const row of rows) {
    const { cells, line } = row;
    if (cells.length !== columns.length || !cells[topicIndex] || !cells[documentIndex])
      throw createColumnCountError(path, row, columns);
    const value = isSmartFormat ? 1 : Number(cells[gradeIndex] || Number.NaN);
    // trec_eval reads the leading integer of a grade.
    const grade =
      columns === TREC_COLUMNS && !Number.isNaN(value)
        ? Number.parseInt(cells[gradeIndex].replace(/^[-+]?\./, '0.'), 10)
        : value;
    if (!GRADE.isValid(grade)) {
      const remedy = 'Use 0 for not relevant, and 1 or more for relevant.';
      throw createLineError(path, line, `the grade ${quoteValue(cells[gradeIndex])} is not an integer. ${remedy}`);
    }
    if (grade !== value) truncatedRow ??= row;
    const [topic, id] = [cells[topicIndex], cells[documentIndex]].map((cell) =>
      isSmartFormat ? stripLeadingZeros(cell) : cell,
    );
    const grades = judgments.get(topic) ?? new Map<string, number>();
    if (grades.has(id)) {
      throw createLineError(
        path,
        line,
        `document ${quoteValue(id)} is judged twice for topic ${topic}. Remove one line.`,
      );
    }
    judgments.set(topic, grades.set(id, grade));
  }
  if (truncatedRow) {
    const location = `${path}, line ${truncatedRow.line}`;
    options.onWarning?.(
      `${location}: grades such as ${truncatedRow.cells[gradeIndex]} are truncated to integers, as in trec_eval.`,
    );
  }
  if (!hasHeader && hasCranfieldCodes(judgments)) convertCranfieldCodes(path, judgments, columns.length, options);
  return judgments;
}

function createColumnCountError(path: string, { cells, line }: Row, columns: string[]): TermwiseError {
  const hint =
    cells[1] === 'Q0' && cells.length >= 6 ? ' This looks like a run: pass the judgments as the first argument.' : '';
  const expected = `the ${columns.length} columns "${columns.join(' ')}"`;
  return createLineError(path, line, `expected ${expected}, but received ${quoteValue(cells.join(' '))}.${hint}`);
}

/** Cleverdon's scale has no 0, and the published file adds a -1 for each question. */
function hasCranfieldCodes(judgments: Judgments): boolean {
  const codes = new Set<number>();
  for (const grades of judgments.values()) for (const grade of grades.values()) codes.add(grade);
  return codes.has(-1) && codes.size > 2 && [...codes].every((code) => [-1, 1, 2, 3, 4].includes(code));
}

/** Reverses the codes of the published three-column file. In TREC format they are only reported. */
function convertCranfieldCodes(
  path: string,
  judgments: Judgments,
  columnCount: number,
  { onWarning }: ReadOptions,
): void {
  const cause = `${path} has Cranfield's codes, from 1 (a complete answer) to 4 (of least interest)`;
  if (columnCount === 3) {
    for (const grades of judgments.values()) for (const [id, code] of grades) grades.set(id, code < 0 ? 0 : 5 - code);
    onWarning?.(
      `${cause}. They were read as the grades 4 to 1, and -1 as 0, because nDCG treats higher grades as better.`,
    );
  } else if (judgments.size === 225) {
    onWarning?.(
      `${cause}, but in TREC format higher grades are better: nDCG will be wrong. Use cranqrel as published.`,
    );
  }
}
