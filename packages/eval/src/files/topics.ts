import { formatIdSample, limits, TermwiseError } from '@termwise/common';
import { parseJsonTopics } from './json-topics.ts';
import { createLineError, isJsonStart, quoteValue, type ReadOptions, readAllLines } from './lines.ts';
import { parseTableTopics } from './table-topics.ts';
import { parseSmartTopics, parseTaggedTopics } from './tagged-topics.ts';
import { joinParagraphs, resolveTopicField, TOPIC_FIELDS, type TopicField, type TopicRecord } from './topic-record.ts';

/** An information need, in natural language. */
export interface Topic {
  id: string;
  text: string;
}

export interface ReadTopicsOptions extends ReadOptions {
  /** The fields that form the query, such as `['title', 'desc']`. Default: each topic's first non-blank field. */
  fields?: string[];
  /** Numbers the topics 1, 2, 3... in the file's order, as Cranfield's judgments do. */
  renumber?: boolean;
}

/**
 * Reads topics: TREC SGML, web-track and COVID XML, SMART, JSON, JSON Lines, or `id TAB text`.
 * @throws TermwiseError `not-found` if `path` does not exist, `input` for malformed content, `limit` for an oversized
 * file or query, or `usage` if no topic has one of `fields`.
 * @example const topics = await readTopics('topics.robust04.txt', { fields: ['title', 'desc'] });
 */
export async function readTopics(path: string, options: ReadTopicsOptions = {}): Promise<Topic[]> {
  const { renumber, onWarning } = options;
  const records = await parseTopics(path, await readAllLines(path));
  if (records.length === 0) {
    throw new TermwiseError('input', `${path} contains no topics. Use TREC, SMART, JSON or "id TAB text" topics.`);
  }
  if (!renumber) validateIds(path, records);
  if (!renumber && records.length === 225 && records[2].id === '4' && records[224].id === '365') {
    onWarning?.(`${path}: Cranfield's queries are numbered 1, 2, 4 ... 365, but judged as 1 ... 225. Add --renumber.`);
  }

  const fields = options.fields?.map((name) => resolveRequestedField(path, name, records));
  const topics = records.map((record, i) => ({
    id: renumber ? `${i + 1}` : record.id,
    text: buildQueryText(record, fields),
  }));
  const oversizedRecord = records[topics.findIndex(({ text }) => text.length > limits.queryLength)];
  if (oversizedRecord) {
    throw new TermwiseError(
      'limit',
      `${path}, line ${oversizedRecord.line}: the query exceeds the limit of ${limits.queryLength} characters. Shorten it.`,
    );
  }
  const emptyIds = topics.filter(({ text }) => !text).map(({ id }) => id);
  if (emptyIds.length === topics.length) {
    throw createLineError(path, records[0].line, 'no topic has any text. Name the query "text", "query" or "title".');
  }
  if (emptyIds.length > 0)
    onWarning?.(`${path}: these topics have no text, and will have no hits: ${formatIdSample(emptyIds)}.`);
  return topics;
}

function parseTopics(path: string, lines: string[]): TopicRecord[] | Promise<TopicRecord[]> {
  const firstLine = lines.find((line) => line.trim());
  if (firstLine && isJsonStart(firstLine)) return parseJsonTopics(path, lines);
  if (lines.some((line) => /^\.I\s/.test(line))) return parseSmartTopics(lines);
  if (lines.some((line) => /^\s*<(top|\?xml|webtrack|\w+>\s*<top)/i.test(line)))
    return parseTaggedTopics(path, lines.join('\n'));
  return parseTableTopics(path, lines);
}

function validateIds(path: string, records: TopicRecord[]): void {
  const lineById = new Map<string, number>();
  for (const { id, line } of records) {
    if (!id) throw createLineError(path, line, 'this topic has no number. Add one, or use --renumber.');
    if (lineById.has(id)) {
      throw createLineError(
        path,
        line,
        `topic ${quoteValue(id)} is also on line ${lineById.get(id)}. Topic ids must be unique.`,
      );
    }
    lineById.set(id, line);
  }
}

function resolveRequestedField(path: string, name: string, records: TopicRecord[]): TopicField {
  const availableFields = TOPIC_FIELDS.filter((field) => records.some(({ fields }) => fields[field]?.trim()));
  const field = resolveTopicField(name);
  if (field && availableFields.includes(field)) return field;
  // In a format without fields, the query text serves as the title.
  if (field === 'title' && availableFields.includes('text')) return 'text';
  throw new TermwiseError(
    'usage',
    `${path}: no topic has ${quoteValue(name)}. Choose --fields from ${availableFields.join(', ')}.`,
  );
}

function buildQueryText(record: TopicRecord, fields: TopicField[] | undefined): string {
  const texts = (fields ?? TOPIC_FIELDS).map((field) => record.fields[field]);
  return joinParagraphs(fields ? texts : [texts.find((text) => text?.trim())]);
}
