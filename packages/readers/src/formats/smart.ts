import { limits } from '@termwise/common';
import type { PeekedStream } from '../bytes.ts';
import { createSizeError, INVALID_UTF8_MESSAGE, ReadError } from '../problems.ts';
import { collapseWhitespace } from '../text-builder.ts';
import { readFileLines } from '../text-decoding.ts';
import type { Fields, ParsedRecord } from '../types.ts';

const FIELD_NAMES: Record<string, string> = {
  T: 'title',
  W: 'text',
  A: 'author',
  B: 'bib',
  K: 'keywords',
  C: 'categories',
  N: 'note',
  X: 'citations',
  // Used by OHSUMED.
  U: 'medline_id',
  S: 'journal',
  M: 'mesh',
  P: 'type',
};

interface SmartRecord {
  id: string;
  line: number;
  length: number;
  sections: Map<string, string[]>;
  problem?: string;
}

/** Parses a SMART collection: `.I 1` starts a record, and a line such as `.T` or `.W` starts a field. */
export async function* parseSmart({ bytes }: PeekedStream): AsyncGenerator<ParsedRecord[]> {
  let record: SmartRecord | undefined;
  let section: string[] = [];
  let line = 0;
  for await (const lines of readFileLines(bytes)) {
    const batch: ParsedRecord[] = [];
    for (const text of lines) {
      line++;
      const [, id, letter] = (text?.[0] === '.' && /^\.(?:I[ \t]+(\S+)|([A-Z]))\s*$/.exec(text)) || [];
      if (id) {
        if (record) batch.push(finishRecord(record));
        section = [];
        record = { id, line, length: 0, sections: new Map([['W', section]]) };
      } else if (!record) {
        if (text?.trim() !== '')
          throw new ReadError('not a SMART file, which begins with ".I 1". Check --format.', line);
      } else if (letter) {
        section = record.sections.get(letter) ?? [];
        record.sections.set(letter, section);
      } else if (text === undefined) record.problem = INVALID_UTF8_MESSAGE;
      else {
        record.length += text.length + 1;
        if (record.length <= limits.documentLength) section.push(text);
        else record.problem ??= createSizeError('the record', limits.documentLength).message;
      }
    }
    yield batch;
  }
  if (record) yield [finishRecord(record)];
}

function finishRecord({ id, line, sections, problem }: SmartRecord): ParsedRecord {
  if (problem) return { line, problem };
  const record: Fields = { id };
  for (const [letter, lines] of sections) {
    const nonEmptyLines = lines.map((text) => text.trim()).filter(Boolean);
    if (letter === 'W')
      record.text = lines
        .map((text) => text.trimEnd())
        .join('\n')
        .trim();
    else if (nonEmptyLines.length > 0)
      record[FIELD_NAMES[letter] ?? letter.toLowerCase()] = parseFieldValue(letter, nonEmptyLines);
  }
  return { line, record };
}

function parseFieldValue(letter: string, lines: string[]): unknown {
  if (letter === 'A') return lines;
  // Stored as numbers: as text, these rows would match any numeric query.
  if (letter === 'X' && lines.every((row) => /^[\d\s]+$/.test(row)))
    return lines.map((row) => row.split(/\s+/).map(Number));
  return collapseWhitespace(lines.join(' '));
}
