import { basename } from 'node:path';
import { TermwiseError } from '@termwise/common';
import { MAX_TITLE_ROWS, splitCells, splitFields, startsWithTopicId } from './columns.ts';
import { parseJsonTable, type ValueType } from './json-tables.ts';
import { createLineError, forEachTableLine, isBlankOrComment, quoteValue, type ReadOptions } from './lines.ts';
import { areRanks, createHeaderLayout, detectLayout, hasTrecColumns, type Layout, parseScore } from './run-layout.ts';
import type { Run } from './runs.ts';

const SCORE: ValueType = { name: 'score', expected: 'a number', isValid: (value) => !Number.isNaN(value) };
const FORMAT_HINT = 'A run has the columns "topic Q0 document rank score name" or "topic document rank".';

/**
 * Reads a run: TREC (`topic Q0 document rank score name`), MS MARCO (`topic document rank`), named columns, or JSON.
 * The last line names a TREC run, and the file names any other.
 * @throws TermwiseError `not-found` if `path` does not exist, or `input` for a malformed or duplicate line.
 * @example const run = await readRun('bm25.run.gz');
 */
export async function readRun(path: string, options: ReadOptions = {}): Promise<Run> {
  const parser = new RunParser(path);
  const jsonLines = await forEachTableLine(path, options, (text, line) => parser.addLine(text, line));
  const topics = jsonLines ? parseJsonTable(path, jsonLines, SCORE) : parser.finish();
  if (topics.size === 0) throw new TermwiseError('input', `${path} contains no results. Create the run again.`);
  return { name: parser.name ?? basename(path).replace(/(?<=.)(\.[^.]+)?(\.gz)?$/i, ''), topics };
}

/** Parses a run line by line. The header or the first result determines the format. */
class RunParser {
  name?: string;
  private readonly topics: Run['topics'] = new Map();
  private layout?: Layout | 'trec';
  /** The lines before the first result. They are errors unless a header follows. */
  private readonly titleRows: { text: string; line: number }[] = [];
  private hasOnlyIntegers = true;

  constructor(private readonly path: string) {}

  addLine(text: string, line: number): void {
    const fields = splitFields(text);
    if (!fields[0] || (/^[#,;]/.test(fields[0]) && isBlankOrComment(text) && !this.isDataRow(text, fields))) return;
    if (!this.layout) {
      this.layout = createHeaderLayout(this.path, text, line);
      if (this.layout) return;
      this.layout = detectLayout(text, fields);
      if (this.layout || this.titleRows.push({ text, line }) > MAX_TITLE_ROWS) this.rejectTitleRows();
    }
    if (this.layout === 'trec') this.addTrecRow(text, fields, line);
    else if (this.layout) this.addTableRow(text, this.layout, line);
  }

  finish(): Run['topics'] {
    const { layout, topics } = this;
    if (!layout) this.rejectTitleRows();
    if (typeof layout !== 'object' || layout.valueKind === 'score') return topics;
    if (!layout.valueKind && !this.hasOnlyIntegers) return topics;
    if (!layout.valueKind && !areRanks([...topics.values()].map((values) => [...values.values()]))) {
      const problem = 'the third column has integers, but they are not distinct ranks that increase from 0 or 1';
      const remedy = 'Add the header "topic document score" or "topic document rank"; judgments are the first argument';
      throw new TermwiseError('input', `${this.path}: ${problem}. ${remedy}.`);
    }
    for (const ranks of topics.values()) for (const [id, rank] of ranks) ranks.set(id, 0 - rank);
    return topics;
  }

  /** Whether a line that begins with `#` has the columns of a result. */
  private isDataRow(text: string, fields: string[]): boolean {
    const { layout } = this;
    if (typeof layout !== 'object' && hasTrecColumns(fields)) return startsWithTopicId(fields);
    if (layout === 'trec' || !/^\s*#\S+[\t,;]/.test(text)) return false;
    const cells = (layout?.splitRow ?? splitCells)(text);
    return cells.length === (layout?.columnCount ?? 3) && !Number.isNaN(parseScore(cells[layout?.value ?? 2]));
  }

  /** Throws the error that the first line without a known format has as a TREC line. */
  private rejectTitleRows(): void {
    for (const { text, line } of this.titleRows) this.addTrecRow(text, splitFields(text), line);
  }

  private addTrecRow(text: string, fields: string[], line: number): void {
    if (fields.length < 6) throw this.createFormatError(line, `${quoteValue(text)} has too few columns`);
    const [topic, , id, rank, scoreText, name] = fields;
    // The rank is ignored, except to detect columns that are shifted by a space in an id.
    if (fields.length > 6 && Number.isNaN(Number(rank)) && !Number.isNaN(Number(name))) {
      throw this.createFormatError(line, `the rank ${quoteValue(rank)} is not a number`);
    }
    this.addResult(topic, id, scoreText, line);
    this.name = name;
  }

  private addTableRow(text: string, layout: Layout, line: number): void {
    const cells = layout.splitRow(text);
    if (cells.length !== layout.columnCount || !cells[layout.topic] || !cells[layout.document]) {
      throw this.createFormatError(
        line,
        `${quoteValue(text)} does not have the ${layout.columnCount} columns of the first line`,
      );
    }
    this.hasOnlyIntegers &&= Number.isInteger(Number(cells[layout.value]));
    this.addResult(cells[layout.topic], cells[layout.document], cells[layout.value], line);
    if (layout.name) this.name = cells[layout.name];
  }

  private addResult(topic: string, id: string, scoreText: string, line: number): void {
    const score = parseScore(scoreText);
    if (Number.isNaN(score)) throw this.createFormatError(line, `the score ${quoteValue(scoreText)} is not a number`);
    let scores = this.topics.get(topic);
    if (!scores) {
      scores = new Map();
      this.topics.set(topic, scores);
    }
    const previousSize = scores.size;
    if (scores.set(id, score).size === previousSize) {
      throw createLineError(
        this.path,
        line,
        `document ${quoteValue(id)} is listed twice for topic ${topic}. Remove one line.`,
      );
    }
  }

  private createFormatError(line: number, problem: string): TermwiseError {
    return createLineError(this.path, line, `${problem}. ${FORMAT_HINT}`);
  }
}
