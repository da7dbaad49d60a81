import { getErrorMessage, isTermwiseError } from '@termwise/common';
import { createLineError, isBlankOrComment, quoteValue, unquoteCell } from './lines.ts';
import { appendFieldText, isIdName, resolveTopicField, type TopicRecord } from './topic-record.ts';

/** `id TAB text`, or the same with another delimiter, or columns named by a header. */
export async function parseTableTopics(path: string, lines: string[]): Promise<TopicRecord[]> {
  const rows = lines
    .map((text, i) => ({ text, line: i + 1 }))
    .filter(({ text }) => !isBlankOrComment(text) || hasHashId(text));
  if (rows.length === 0) return [];
  // Title lines may precede the header.
  for (const { text, line } of rows.slice(0, 5)) {
    const delimiter = text.includes('\t') ? '\t' : detectDelimiter(text);
    const names = text.split(delimiter).map(unquoteCell);
    const isHeader = delimiter !== ' ' && names.some(isIdName) && names.some(resolveTopicField);
    if (isHeader) return parseNamedColumns(path, lines, delimiter, line, names);
  }
  const delimiter = rows.some(({ text }) => text.trim().includes('\t')) ? '\t' : detectDelimiter(rows[0].text);
  // Among numbered topics, an unnumbered first line is a title or an unrecognized header.
  const firstNumberedIndex = rows.findIndex(({ text }) => /^\s*"?\d+"?\t/.test(text));
  if (firstNumberedIndex > 0 && !/^\s*\S*\d/.test(rows[0].text)) {
    throw createLineError(
      path,
      rows[0].line,
      'this line has no topic number, unlike the following lines. Remove it, or begin it with #.',
    );
  }
  return rows.map(({ text: untrimmedText, line }) => {
    const text = untrimmedText.trimStart();
    const end = text.indexOf(delimiter);
    const id = unquoteCell(text.slice(0, end));
    // Without tabs, only a digit distinguishes an id from the first word of a query.
    if (end < 0 || !text.slice(end).trim() || (delimiter !== '\t' && !/^\S*\d\S*$/.test(id))) {
      throw createLineError(
        path,
        line,
        `${quoteValue(text)} is not a topic. Write an id, a tab and the query on each line.`,
      );
    }
    // The Million Query track has a priority between the id and the query: 20001:1:obama family tree.
    const query = text.slice(end + 1).replace(delimiter === ':' ? /^\d:/ : /^/, '');
    return { id, line, fields: { text: unquoteCell(query) } };
  });
}

/** Whether a line that begins with `#` is a topic, as in `#metoo TAB text`, and not a comment or a commented header. */
function hasHashId(line: string): boolean {
  const id = /^\s*#([^\s#]\S*)\t+\S/.exec(line)?.[1];
  return id !== undefined && !isIdName(id);
}

function detectDelimiter(line: string): string {
  return /^\s*\S[^\s,;:|]*\s*([,;:|])/.exec(line)?.[1] ?? ' ';
}

async function parseNamedColumns(
  path: string,
  lines: string[],
  delimiter: string,
  headerLine: number,
  names: string[],
): Promise<TopicRecord[]> {
  const { parse } = await import('csv-parse/sync');
  const topics: TopicRecord[] = [];
  const idColumn = names.findIndex(isIdName);
  const readRow = (cells: string[], { lines: line }: { lines: number }): null => {
    if (cells.slice(names.length).some((cell) => cell.trim())) {
      throw createLineError(path, line, 'more columns than the header has. Put the query in double quotes.');
    }
    const topic: TopicRecord = { id: cells[idColumn]?.trim() ?? '', line, fields: {} };
    for (const [i, name] of names.entries()) appendFieldText(topic, resolveTopicField(name), `${cells[i] ?? ''} `);
    if (cells.some((cell) => cell.trim())) topics.push(topic);
    return null;
  };
  const options = { delimiter, from_line: headerLine + 1, relax_quotes: true, relax_column_count: true };
  try {
    parse(lines.join('\n'), { ...options, on_record: readRow });
  } catch (error) {
    if (isTermwiseError(error)) throw error;
    throw createLineError(
      path,
      (topics.at(-1)?.line ?? headerLine) + 1,
      `${getErrorMessage(error)}. Check the quotes.`,
    );
  }
  return topics;
}
